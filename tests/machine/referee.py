"""The promises, judged from what members were shown and did, and from what the admin set."""

from collections import Counter, defaultdict

from games.core.record import Kind
from tests.machine.screens import PACES, Terms

DAY = 86_400
GRACE = 5  # seconds that showing a turn may take out of it
_OUT_OF_TIME = (Kind.MISS, Kind.TIMEOUT)
_NEW_TURN = (Kind.MOVE, Kind.AUTO, Kind.TAKEBACK, *_OUT_OF_TIME)


class Broken(AssertionError):
    def __init__(self, promise, how):
        super().__init__(f"{promise}: {how}")
        self.promise = promise


def require(kept, promise, how):
    if not kept:
        raise Broken(promise, how)


class Referee:
    """Of one feature's promises. The club tells it of each step."""

    def __init__(self, club):
        self.club, self.reached = club, club.reached

    def judge(self, news, actor):
        """After an interaction by the `actor`, or with none a tick."""

    def passing(self, seconds, *, within_reach):
        """Time is about to pass."""

    def erasing(self, member):
        """Their data may be about to go."""

    async def see_out(self):
        """The evening is over, and nothing fails any more."""


class Consent:
    """Jetons and ratings move only on terms that the member said yes to."""

    def __init__(self, reached):
        self._reached = reached
        self._yeses = defaultdict(set)

    def give(self, member, table, terms):
        self._yeses[member, table.id].add(terms)

    def give_to_rematch(self, member, last):
        self._yeses[member, ("after", last.id)].add(Terms.of(last))

    def give_to_event(self, member, key, terms):
        self._yeses[member, key].add(terms)

    def give_to_any(self, member, terms):
        self._yeses[member, "any"].add(terms)

    def has_given(self, member, table):
        return bool(self._all(member, table))

    def judge(self, news, actor, entrants, *, leaving=None):
        """`leaving` is the text under which the actor agreed to give up their seats, if any."""
        for (member, table), amount in news.paid.items():
            if amount > 0:
                self._reached["stakes and buy-ins paid"] += 1
                agreed = any(amount <= yes.jetons for yes in self._fitting(member, table))
                require(agreed, "terms", f"{amount} jetons taken: {self._told(member, table)}")
        for member, game in news.rated:
            self._reached["ratings moved"] += 1
            ended = [t for t in news.ended if t.game == game and member in t.seats.values()]
            agreed = any(yes.rated for table in ended for yes in self._fitting(member, table))
            require(agreed, "terms", f"a rating moved: {[self._told(member, t) for t in ended]}")
        for member, amount, reason in news.spent:
            own = member == actor and reason in ("gift", "erasure")
            require(own, "terms", f"{amount} jetons left a wallet unasked, as {reason}")
        withdrawn = {(each.tournament_id, each.user_id) for each in entrants if each.withdrawn}
        for table, entry, *_ in news.lines:
            if entry.kind is Kind.LEAVE and not table.casino and table.kind != "duplicate":
                if (table.event_id, table.seats[entry.seat]) in withdrawn:
                    continue
                asked = leaving is not None and table.seats[entry.seat] == actor
                require(asked, "terms", f"seat {entry.seat} was given up unasked")
                require("counts for nothing" not in leaving, "terms", "leaving was to be free")

    def _all(self, member, table):
        keys = table.id, ("after", table.rematch_of), table.event_id, "any"
        return {yes for key in keys for yes in self._yeses[member, key]}

    def _fitting(self, member, table):
        return [yes for yes in self._all(member, table) if yes.same_play(Terms.of(table))]

    def _told(self, member, table):
        return f"the table has {Terms.of(table)}, and the member saw {self._all(member, table)}"


class Stopwatch:
    """Nobody runs out of time before their turn has been before them for as long as was promised.

    A round of bets is left out: whoever lets it pass bets no more than they had put down.
    """

    def __init__(self, screens, users, reached):
        self.let_down = set()  # members with a click unanswered, in an outage that still lasts
        self.shut_dms = set()  # those who ever did, and so play from the board
        self._screens, self._users, self._reached = screens, users, reached
        self._began = Counter()  # by table: the step at which its turn did
        self._had = defaultdict(Counter)  # seconds, by table and member
        self._unseen = set()  # the tables whose turn has spent its whole time out of sight
        self._deadlines = {}

    def run(self, tables, seconds, *, within_reach=True):
        """Time passes."""
        for table in tables:
            for member in () if table.casino else table.awaited:
                calls = self._calls(table, self._users[member])
                self._deadlines[table, member] = calls and calls[-1].deadline
                if calls and within_reach and member not in self.let_down:
                    self._had[table][member] += seconds
                elif seconds > PACES[table.pace][1] and table.paused_at is None:
                    self._unseen.add(table)
                    kind = "unshown" if within_reach else "out of reach"
                    self._reached[f"turns {kind} for longer than their clock"] += 1

    def judge(self, news, now):
        for table, entry, *_ in news.lines:
            if entry.kind in _OUT_OF_TIME and not table.casino and table.kind != "duplicate":
                self._judge(table, table.seats[entry.seat], now)
            if entry.kind in _NEW_TURN:
                self._began[table] = self._screens.step
                self._had.pop(table, None)
                self._unseen.discard(table)

    def _judge(self, table, member, now):
        had, due = self._had[table][member], PACES[table.pace][1]
        require(had >= due - GRACE, "clocks", f"out of time after {had} s in sight, of {due}")
        shown = self._deadlines.get((table, member)) or now
        require(shown <= now, "clocks", f"out of time {shown - now} s before the deadline shown")
        self._reached["clocks run out"] += 1
        self._reached["clocks run out after a hold"] += table in self._unseen
        self._reached["staked games lost on time"] += bool(table.stake and not table.running)

    def _calls(self, table, user):
        calls = [
            each
            for each in self._screens.on_show(table)
            if each.step >= self._began[table] and each.calls(user)
        ]
        if table.match.in_private and user.id not in self.shut_dms:
            return [each for each in calls if not each.is_board]
        return calls


class Limits:
    """What the admin has set holds for every new stake, bet and gift."""

    def __init__(self, reached):
        self.casino, self.losses, self.gifts = True, None, None
        self.excluded = {}  # until when, by member
        self._reached = reached
        self._lost = Counter()  # by day and member
        self._given = defaultdict(Counter)  # the same, then by table

    def judge(self, news, actor, now):
        day = now // DAY
        for table, entry, before, after in news.lines:
            member = table.seats.get(entry.seat)
            own = table.casino and entry.kind is Kind.MOVE and member and member == actor
            if own and (bet := _slip(after, entry.seat)) > _slip(before, entry.seat):
                self._reached["bets"] += 1
                self._check_admitted(member, now)
                self._check_loss(day, member, bet * table.funded)
        for (member, table), amount in news.paid.items():
            if amount > 0:
                self._check_loss(day, member, amount)
                if table.casino:
                    self._check_admitted(member, now)
            outcome = table.match.outcome
            if not table.match.is_open and (amount > 0 or (outcome and outcome.closed_early)):
                self._give(day, member, table, amount)
        for member, _, amount in news.pooled:
            self._check_loss(day, member, max(amount, 0))
        for member, amount, reason in news.spent:
            if reason == "gift":
                self._give(day, member, None, amount)
        for member, amount in news.lost.items():
            self._lost[day, member] += amount

    def _check_admitted(self, member, now):
        require(self.casino, "limits", "a bet or a seat at a closed casino")
        require(self.excluded.get(member, 0) <= now, "limits", "a bet by an excluded member")

    def _check_loss(self, day, member, amount):
        if self.losses is not None and amount:
            self._reached["risks taken under a cap"] += 1
            lost = self._lost[day, member]
            how = f"{amount} risked with {lost} lost, under a cap of {self.losses}"
            require(lost + amount <= self.losses, "limits", how)

    def _give(self, day, member, table, amount):
        self._given[day, member][table] += amount
        if self.gifts is not None and amount > 0:
            self._reached["risks taken under a cap"] += 1
            given = (+self._given[day, member]).total()
            require(given <= self.gifts, "limits", f"{given} given, under a cap of {self.gifts}")


def _slip(match, seat):
    return sum(amount for _, amount in match.view(seat).view.slip)


def check_ledger(books):
    """The bot's own audit, which follows each run, goes through every entry besides."""
    total = sum(account.balance for account in books.accounts)
    require(total == 0, "ledger", f"the accounts sum to {total}")
    escrows = {each.owner: each.balance for each in books.accounts if each.kind == "escrow"}
    for table in books.tables.values():
        held = escrows.get(table.id, 0)
        if table.status != "playing":
            require(held == 0, "ledger", f"{held} jetons lie on a table that is {table.status}")
        elif table.casino:
            owed = table.stacks.total()
            require(held >= owed, "ledger", f"{held} jetons stand for stacks of {owed}")
        else:
            owed = table.stake * table.match.players
            require(held == owed, "ledger", f"{held} jetons stand for stakes of {owed}")


def check_shown(table, screens, users):
    """Each channel's board is that of the table as it stands, and can be played on."""
    shown = [each for each in screens.on_show(table) if each.is_board]
    for display in (each for each in table.displays if each.reader is None):
        there = [each for each in shown if each.message.channel.id == display.channel_id]
        _check_board(table, there, users)


def _check_board(table, boards, users):
    require(boards, "shown", f"a table of {table.game} has no board")
    board = max(boards, key=lambda each: each.message.id)
    if table.status == "lobby":
        seen, true = Terms.read(board.text), Terms.of(table)
        right = board.seen.control("join") and seen.same_play(true) and seen.jetons <= true.jetons
    elif table.paused_at is not None:
        right = "Paused" in board.text
    else:
        called = [user.id for user in users.values() if board.names_as_awaited(user)]
        right = sorted(called) == sorted(table.awaited) and board.seen.offered(
            "tap", "pick", "hand"
        )
    require(right, "shown", f"the board is out of date:\n{board.text}")
