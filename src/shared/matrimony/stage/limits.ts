/** How long the server holds a projector's request when nothing changes. */
export const PROJECTOR_WAIT = 8000;
