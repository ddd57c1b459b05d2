export { MESSAGING_OPERATIONS, type MessagingOperation } from "./operations.js";
