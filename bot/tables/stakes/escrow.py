"""Jetons between wallets and a table: who may bring how many, escrow and pay-out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.tables.snapshot import TableSnapshot, TableTransaction
from data.club import ledger
from data.club.ledger import HOUSE, Account, Ledger, Overdrawn, Reason
from data.models.settings import Server
from games.core import Quoted, Refusal, Seat


async def funds(tx: TableTransaction, user_id: int, name: str, least: int) -> int | None:
    """The most that a member can bring to this table, at least `least`. None: no limit."""
    if not tx.for_jetons or not least:
        return None
    await carry_over(tx)
    as_gift = not tx.risk.against_house
    return await spendable(ledger_of(tx), await tx.server(), user_id, name, least, as_gift=as_gift)


async def check_seat(tx: TableTransaction, user_id: int, name: str) -> int | None:
    """As `funds`, for taking a seat. The house takes whatever one can bring."""
    risk = tx.risk
    return await funds(tx, user_id, name, 1 if risk.against_house else risk.jetons)


async def spendable(
    book: Ledger, server: Server, user_id: int, name: str, least: int, *, as_gift: bool = True
) -> int:
    """The most that a member's wallet and their server's caps let them risk, at least `least`."""
    most = await book.open_wallet(user_id, server.starting)
    if most < least:
        raise Refusal("tables.too_poor", who=Quoted(name), needs=least, has=most)
    # A game lost on purpose is a gift.
    gift_cap = server.gift_cap if as_gift else None
    caps = (
        ("tables.loss_cap", server.loss_cap, book.lost_on),
        ("tables.gift_cap_on_stakes", gift_cap, book.given_on),
    )
    for key, cap, used in caps:
        if cap is not None:
            # Locked, so that two tables cannot both count on the same room under a cap.
            await book.balance(ledger.wallet(user_id), lock=True)
            most = min(most, room := cap - await used(user_id, server.calendar.day_at(book.now)))
            if room < least:
                raise Refusal(key, who=Quoted(name), cap=cap, room=max(room, 0))
    return most


async def carry_over(tx: TableTransaction) -> None:
    """Stacks left at the casino overnight are brought anew, so that today's cap counts them.

    They leave the day that last counted them, which is a later one if the host's clock was ahead.
    """
    if tx.game.family != "casino" or not tx.for_jetons or not tx.playing:
        return
    table, before, calendar = tx.table, tx.before, (await tx.server()).calendar
    today = calendar.day_at(tx.now).number
    last, table.day = table.day or calendar.day_at(table.opened_at).number, today
    if last == today or before is None or not before.started:
        return
    stacks = tx.game.jetons(before.match.state)
    held = {ledger.wallet(before.humans[s]): n for s, n in enumerate(stacks) if s in before.humans}
    held[ledger.escrow(table.id)] = -sum(held.values())
    await ledger_of(tx, at=calendar.day(last).end - 1).transfer(Reason.TABLE, held, table.game)
    await ledger_of(tx).transfer(Reason.TABLE, {k: -n for k, n in held.items()}, table.game)


def unsettled(tx: TableTransaction, seat: Seat) -> int:
    """What the seat has brought in this change, which the ledger does not know yet."""
    return sum(amount for event in tx.new_events for who, amount in event.cash if who == seat)


def gains(snapshot: TableSnapshot) -> list[int]:
    """Each seat's net jetons at the end. With no winner, a flat stake goes to those who stayed."""
    match, outcome = snapshot.match, snapshot.outcome
    takers = outcome.winners or [s for s in range(match.players) if s not in match.absent]
    stake = snapshot.table.setup.stake
    shares = _shares(stake, match.players, takers)
    return [net + share - stake for net, share in zip(outcome.jetons, shares, strict=True)]


def split(amount: int, weights: Sequence[int]) -> list[int]:
    """To the last jeton: what does not divide goes to the first who have a share."""
    shares = [amount * weight // sum(weights) for weight in weights]
    for index in [n for n, weight in enumerate(weights) if weight][: amount - sum(shares)]:
        shares[index] += 1
    return shares


def _shares(stake: int, players: int, takers: Sequence[Seat]) -> list[int]:
    """By seat, what it takes of all the stakes."""
    return split(stake * players, [seat in takers or not takers for seat in range(players)])


async def settle(tx: TableTransaction) -> None:
    """Write to the ledger all that has just come to the table or left it."""
    if not tx.for_jetons:
        return
    await carry_over(tx)
    wallets = {seat: ledger.wallet(user_id) for seat, user_id in tx.humans.items()}
    brought: Counter[Account] = Counter()
    for event in tx.new_events:
        for seat, amount in event.cash:
            brought[HOUSE if seat is None else wallets.get(seat, HOUSE)] += amount
    if stake := tx.table.setup.stake:
        for seat in range(tx.match.players):
            brought[wallets.get(seat, HOUSE)] += stake if tx.starting else 0
        for seat, gain in enumerate(gains(tx) if tx.match.outcome else ()):
            brought[wallets.get(seat, HOUSE)] -= stake + gain
    await _bring(tx, brought, unplayed=tx.starting or tx.closed_early)


async def hand_back(tx: TableTransaction) -> None:
    """Empty the escrow without the game's help: share it among those who are out of pocket.

    Whoever has left has still lost a flat stake.
    """
    if tx.table.club_id is None:
        return
    paid = await ledger_of(tx).paid_into(ledger.escrow(tx.table.id))
    held = sum(paid.values())
    owed = {account: net for account, net in paid.items() if account != HOUSE and net > 0}
    if stake := tx.table.setup.stake:
        staying = [seat for seat in tx.humans if not tx.table.players[seat].away]
        shares = _shares(stake, len(tx.table.players), staying)
        owed = {ledger.wallet(user_id): shares[seat] for seat, user_id in tx.humans.items()}
    total = sum(owed.values()) or 1
    back = Counter({account: -(net * min(held, total) // total) for account, net in owed.items()})
    back[HOUSE] = -held - back.total()
    await _bring(tx, back, unplayed=True)


async def _bring(tx: TableTransaction, brought: Counter[Account], *, unplayed: bool) -> None:
    contest = tx.table.id if unplayed and not tx.risk.against_house else None
    amounts = {account: -amount for account, amount in brought.items()}
    amounts[ledger.escrow(tx.table.id)] = brought.total()
    with refusing_overdrafts():
        await ledger_of(tx).transfer(Reason.TABLE, amounts, tx.table.game, contest)


@contextmanager
def refusing_overdrafts() -> Iterator[None]:
    try:
        yield
    except Overdrawn as error:
        if error.account.kind != "wallet":
            raise
        raise Refusal("tables.just_spent") from error


def ledger_of(tx: TableTransaction, at: float | None = None) -> Ledger:
    assert tx.table.club_id is not None
    return Ledger(tx.db, tx.table.club_id, at or tx.now)
