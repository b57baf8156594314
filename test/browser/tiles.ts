const KNOWN = /^(User|Payments|Record a payment|Matrimony|Reports|Roll|Booklet|Admin|Logs|Info|Mail)$/;

/** The overview's tiles. It leaves out any other, so that a new feature's tile changes no test. */
export function tilesOf(page) {
  return page.getByRole('main').getByRole('link').getByRole('heading', { name: KNOWN });
}
