// The books as a treasurer would keep them on paper. It shares no code with the product.

export const yearOf = (day) => Number(day.slice(0, 4)) - (Number(day.slice(5, 7)) <= 3 ? 1 : 0);
export const sumOf = (items) => items.reduce((sum, { amountPaise }) => sum + amountPaise, 0);

export class Model {
  today = '';
  /**
   * Each is `waiting`, `received`, `rejected` or `cancelled`. `transfer` is the bank's credit that it names.
   * It `isFlagged` once a statement has shown that credit reversed.
   */
  payments = [];
  entries = [];
  transfers = [];
  closed = new Set();
  /** By year of issue, the ids of the payments in the order of their receipts. */
  receipts = {};

  isOpen = (day) => day <= this.today && !this.closed.has(yearOf(day));
  inState = (state) => this.payments.filter((payment) => payment.state === state);
  leftOf = (payment) => payment.amountPaise - sumOf(payment.refunds);
  /** A refund does not give a credit back. A cancellation does. */
  spentOf = (transfer) => sumOf(this.inState('received').filter((payment) => payment.transfer === transfer));

  paymentsFor({ id }, { personId }) {
    return this.payments.filter((payment) => payment.categoryId === id && payment.personId === personId);
  }

  /** A waiting claim counts as paid, and so does what was let go, until all the rest has gone back. */
  owedFor(event, member) {
    const own = (state) => this.paymentsFor(event, member).filter((payment) => payment.state === state);
    const held = own('received').filter(this.leftOf);
    const paidPaise = held.reduce((sum, one) => sum + this.leftOf(one) + one.shortPaise, 0);
    return Math.max(0, event.feePaise - paidPaise - sumOf(own('waiting')));
  }

  enter({ id, purpose, categoryId = null, method }, kind, bookedOn, amountPaise) {
    this.entries.push({ paymentId: id, purpose, categoryId, method, kind, bookedOn, amountPaise });
  }

  claim(fields) {
    const payment = { method: 'upi', state: 'waiting', refunds: [], ...fields };
    this.payments.push(payment);
    return payment;
  }

  receive(payment, receivedOn, amountPaise = payment.amountPaise) {
    const shortPaise = payment.amountPaise - amountPaise;
    Object.assign(payment, { state: 'received', receivedOn, amountPaise, shortPaise });
    this.enter(payment, 'receipt', receivedOn, amountPaise);
    this.receipts[yearOf(this.today)] ??= [];
    this.receipts[yearOf(this.today)].push(payment.id);
  }

  refund(payment, day, amountPaise) {
    payment.refunds.push({ amountPaise });
    this.enter(payment, 'refund', day, -amountPaise);
  }

  undoRefund(payment, refund) {
    payment.refunds = payment.refunds.filter((other) => other !== refund);
    this.enter(payment, 'refundUndone', this.today, refund.amountPaise);
  }

  cancel(payment) {
    for (const refund of payment.refunds) this.undoRefund(payment, refund);
    this.enter(payment, 'cancellation', this.today, -payment.amountPaise);
    payment.state = 'cancelled';
  }

  bounce(payment, day) {
    this.enter(payment, 'bounce', day, -payment.amountPaise);
    payment.state = 'cancelled';
  }
}

function sumsOf(entries) {
  const ofKinds = (...kinds) => sumOf(entries.filter(({ kind }) => kinds.includes(kind)));
  return {
    received: ofKinds('receipt'),
    refunds: ofKinds('refund', 'refundUndone'),
    corrections: ofKinds('cancellation', 'bounce'),
    net: sumOf(entries),
  };
}

/** A year's sums, under a name for each month, purpose, fund, event and way of paying that has any. */
export function totalsOf(entries, year) {
  const ofYear = entries.filter(({ bookedOn }) => yearOf(bookedOn) === year);
  const totals = { total: sumsOf(ofYear) };
  const namesOf = (entry) => [entry.bookedOn.slice(0, 7), entry.purpose, entry.categoryId, entry.method];
  for (const name of new Set(ofYear.flatMap(namesOf)))
    if (name) totals[name] = sumsOf(ofYear.filter((entry) => namesOf(entry).includes(name)));
  return totals;
}
