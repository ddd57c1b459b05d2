export { messagingContract, type MessagingContract } from "./contract.js";
export type { MessagingInput, MessagingOutput } from "./definitions.js";
export { MESSAGING_ERRORS } from "./errors.js";
export type { MessagingErrorClass, MessagingErrorCode } from "./errors.js";
export type { Conversation, ListedConversation, Message, MessageRef, Person } from "./nouns.js";
export { MESSAGING_OPERATIONS } from "./operations.js";
export type { MessagingOperation } from "./operations.js";
