export { messagingContract, standardSchema, type MessagingContract } from "./contract.js";
export type { MessagingInput, MessagingOutput } from "./definitions.js";
export { isMessagingErrorCode, MESSAGING_ERRORS } from "./errors.js";
export type { MessagingErrorClass, MessagingErrorCode } from "./errors.js";
export type { Conversation, ListedConversation, Message, MessageRef, Person } from "./nouns.js";
export { MESSAGING_OPERATIONS, RESERVED_OPERATIONS, WRITING_OPERATIONS } from "./operations.js";
export type { MessagingOperation } from "./operations.js";
export { messagingRefs, type MessagingRefs } from "./refs.js";
