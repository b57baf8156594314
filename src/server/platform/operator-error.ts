/** Something that whoever runs the server can put right. It is printed without a stack. */
export class OperatorError extends Error {}
