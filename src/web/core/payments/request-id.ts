/** Made once for a form, so that the server knows a second press after a lost response. `randomUUID` needs https. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
