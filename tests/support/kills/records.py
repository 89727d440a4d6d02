"""Every table's record, against the pictures that were shown and the clicks that were made."""

from collections import Counter, defaultdict

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_ALT, cut, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import board as table_pages
from games.core import Choice
from games.core.record import Kind

_NOT_THE_POSITION = "join", "try", "try_pick", "try_anew"  # a lobby; an analysis board


class Records:
    def __init__(self, stage):
        self._stage, self._report = stage, stage.report
        self._shown = defaultdict(list)  # pictures' texts, by table, each with its channel or panel
        stage.standin.on_show = self._saw

    def _saw(self, message):
        if message.attachments and message.table and not message.offered(*_NOT_THE_POSITION):
            place = message if message.reader else message.channel
            self._shown[message.table].append((place, message.alt))

    async def check_boards(self):
        """Each game in play ends its channels, as it stands."""
        query = """SELECT id, channel_id FROM tables JOIN displays ON table_id = id
            WHERE status = 'playing' AND reader IS NULL"""
        for table_id, channel_id in self._stage.rows(query):
            channel = self._stage.standin.channels[channel_id]
            picture = table_pages.board(await self._stage.store.read(table_id)).picture
            if not channel.board or cut(picture.alt, MOST_ALT) != channel.board.alt:
                self._report.faults.append(f"{channel.name}: the last board is out of date")

    async def check(self, log):
        for table_id in self._stage.column("SELECT id FROM tables"):
            snapshot = await self._stage.store.read(table_id)
            if snapshot.started:
                self._check_pictures(table_id, self._replay(snapshot))
            if snapshot.table.seed in log:
                self._report.faults.append(f"{table_id}: its seed is in the log")
        self._report.faults += [f"{key}: shown, but not kept" for key in self._shown]

    def _replay(self, snapshot):
        """Each move must have its own click. Returns what each stage may look like."""
        table, counts, faults = snapshot.table, self._report.counts, self._report.faults
        sent = [
            (made.user.id, address.decision, address.argument)
            for made in self._stage.standin.interactions.values()
            if (address := CustomId.parse(made.data.get("custom_id", "")))
            and address.table == table.id
        ]
        clicks = Counter(each[:2] for each in sent)
        record, say = snapshot.match.record(), Wording("en", snapshot.names)
        match, stages = snapshot.match.replay({**record, "moves": []}), []
        for entry in (*(line.entry for line in snapshot.match.lines), None):
            views = (match.describe(seat) for seat in (None, *snapshot.humans))
            stages.append({cut(lines(*map(say.label, view)), MOST_ALT) for view in views})
            if entry is None:
                break
            tapped = entry.kind is Kind.MOVE and not entry.ahead and entry.seat not in match.absent
            if tapped and (user := snapshot.humans.get(entry.seat)):
                clicks[user, match.decision(None)] += _further_steps(match, entry, user, sent)
                keys = ((user, match.decision(seat)) for seat in (None, entry.seat))
                key = next((key for key in keys if clicks[key] > 0), None)
                clicks[key] -= 1
                counts["moves"] += 1
                if key is None:
                    faults.append(f"{table.id}: no click is left for {entry}")
            match = match.followed_by([str(entry)])
        counts["games finished"] += bool(match.outcome)
        if match.outcome and match.outcome.closed_early:
            faults.append(f"{table.id}: closed early")
        return stages

    def _check_pictures(self, table_id, stages):
        """Each is a stage of the record, in order."""
        reached = Counter()
        for place, alt in self._shown.pop(table_id, ()):
            later = range(reached[place], len(stages))
            stage = next((number for number in later if alt in stages[number]), None)
            self._report.counts["pictures"] += 1
            if stage is None:
                why = "out of order" if any(alt in each for each in stages) else "not in the record"
                self._report.faults.append(f"{table_id}: shown, but {why}: {alt!r}")
            else:
                reached[place] = stage


def _further_steps(match, entry, user, sent):
    """One button, such as the casino's *Same bets*, may make several lines, from this one on."""
    offers = match.prompt(entry.seat).offers() if match.window else ()
    pressed = (each for each in offers if (user, match.decision(None), each.id) in sent)
    moves = (each.move for each in pressed if isinstance(each, Choice) and each.move)
    steps = (each for each in map(match.game.steps, moves) if each[0] == entry.text)
    return max(map(len, steps), default=1) - 1
