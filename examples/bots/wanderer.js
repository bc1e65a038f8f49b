// Gives a random legal order every ten seconds. It is the bot to beat first.
export default function wanderer(seat, { random }) {
  return (time) => {
    if (time % 10 !== 0) return;
    const orders = seat.legalOrders();
    if (orders.length > 0) seat.order(orders[Math.floor(random() * orders.length)]);
  };
}
