"""Jetons between wallets and a table: who may bring how many, escrow and pay-out."""

from collections import Counter

from bot.tables.clocks import DAY, day_of
from bot.tables.session import Person, Session, Work
from data import aliases, ledger, preferences
from data.database import Db
from data.ledger import HOUSE, Account, Ledger, Overdrawn, Reason
from games.core import Quoted, Refusal


async def check_admitted(work: Work, person: Person) -> None:
    """Refuse a casino table to someone whom their server, or their own choice, keeps from it."""
    if work.game.family != "casino":
        return
    member = await preferences.load_member(work.db, person.id)
    until = max(member.excluded_until, await aliases.excluded_until(work.db, person.id))
    if until > work.now:
        raise Refusal("tables.excluded", until=str(int(until)))
    server = await preferences.load_server(work.db, work.table.guild_id)
    if not server.casino:
        raise Refusal("tables.casino_closed")
    if not work.place.among(server.casino_channels):
        channels = tuple(f"<#{channel}>" for channel in server.casino_channels)
        raise Refusal("tables.casino_elsewhere", channels=channels)
    if server.casino_role and server.casino_role not in person.roles:
        raise Refusal("tables.casino_role", role=str(server.casino_role))


async def funds(work: Work, user_id: int, name: str, least: int) -> int | None:
    """The most that a member can bring to this table, at least `least`. None: no limit."""
    if not work.for_jetons or not least:
        return None
    assert work.table.guild_id is not None
    return await spendable(work.db, work.table.guild_id, work.now, user_id, name, least)


async def spendable(db: Db, guild_id: int, now: float, user_id: int, name: str, least: int) -> int:
    """The most that a member's wallet and their server's cap let them risk, at least `least`."""
    server = await preferences.load_server(db, guild_id)
    book = Ledger(db, guild_id, now)
    balance = await book.open_wallet(user_id, server.starting)
    if balance < least:
        raise Refusal("tables.too_poor", who=Quoted(name), needs=least, has=balance)
    if server.loss_cap is None:
        return balance
    # Locked, so that two tables cannot both count on the same room under the cap.
    await book.balance(ledger.wallet(user_id), lock=True)
    # What is still on a table counts as lost, so the cap holds whatever the dice do.
    room = server.loss_cap
    for reason in (Reason.TABLE, Reason.TOURNAMENT):
        room += sum(await book.amounts(user_id, reason, day_of(now) * DAY))
    if room < least:
        raise Refusal("tables.loss_cap", who=Quoted(name), cap=server.loss_cap, room=max(room, 0))
    return min(balance, room)


def gains(session: Session) -> list[int]:
    """Each seat's net jetons at the end. The winners share a flat stake, the odd ones in order."""
    outcome = session.match.outcome
    assert outcome is not None
    net, stake = list(outcome.jetons), session.table.stake
    if stake and outcome.winners:
        share, odd = divmod(stake * len(net), len(outcome.winners))
        net = [amount - stake for amount in net]
        for place, seat in enumerate(outcome.winners):
            net[seat] += share + (place < odd)
    return net


async def settle(work: Work) -> None:
    """Write to the ledger all that has just come to the table or left it."""
    if not work.for_jetons:
        return
    wallets = {seat: ledger.wallet(user_id) for seat, user_id in work.humans.items()}
    brought: Counter[Account] = Counter()
    for event in work.new_events:
        for seat, amount in event.cash:
            brought[HOUSE if seat is None else wallets.get(seat, HOUSE)] += amount
    if stake := work.table.stake:
        for seat in range(work.match.players):
            brought[wallets.get(seat, HOUSE)] += stake if work.starting else 0
        for seat, gain in enumerate(gains(work) if work.match.outcome else ()):
            brought[wallets.get(seat, HOUSE)] -= stake + gain
    await _bring(work, brought)


async def hand_back(work: Work) -> None:
    """Empty the escrow without the game's help: share it among those who are out of pocket."""
    if work.table.guild_id is None:
        return
    paid = await _ledger(work).paid_into(ledger.escrow(work.table.id))
    held = sum(paid.values())
    owed = {account: net for account, net in paid.items() if account != HOUSE and net > 0}
    total = sum(owed.values())
    back = Counter({account: -(net * min(held, total) // total) for account, net in owed.items()})
    back[HOUSE] = -held - back.total()
    await _bring(work, back)


async def _bring(work: Work, brought: Counter[Account]) -> None:
    amounts = {account: -amount for account, amount in brought.items()}
    amounts[ledger.escrow(work.table.id)] = brought.total()
    try:
        await _ledger(work).transfer(Reason.TABLE, amounts, work.table.game)
    except Overdrawn as error:
        if error.account.kind != "wallet":
            raise
        raise Refusal("tables.just_spent") from error


def _ledger(work: Work) -> Ledger:
    assert work.table.guild_id is not None
    return Ledger(work.db, work.table.guild_id, work.now)
