/** Without a name, the server's is used. */
export function saveFile(url: string, name = ''): void {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}
