"""Nobody loses a match for missing a call that was not before them for as long as was promised."""

from collections import Counter

from tests.machine.referee import DAY, GRACE, Referee, require

CHECK_IN = {("match", "live"): 20 * 60, ("match", "daily"): 2 * DAY, ("evening", "live"): 3 * 60}


class CheckInReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self._had = Counter()  # seconds, by table
        self._misses = Counter()  # by event and member

    def passing(self, seconds, *, within_reach):
        for table in self.club.tables("lobby") if within_reach else ():
            if any(each.seen.control("join") for each in self.club.screens.on_show(table)):
                self._had[table] += seconds

    def judge(self, news, actor):
        for entrant in self.club.books.rows["entrants"]:
            key = entrant.tournament_id, entrant.user_id
            if entrant.user_id and entrant.misses > self._misses[key]:
                self._judge_miss(*key)
            self._misses[key] = entrant.misses

    def _judge_miss(self, event, member):
        calls = [
            table
            for table in self.club.tables("cancelled")
            if table.event_id == event and member in table.called
        ]
        late = any(self._had[t] >= CHECK_IN[t.kind, t.pace] - GRACE for t in calls)
        had = [self._had[table] for table in calls]
        require(late or any(member in t.quitters for t in calls), "check-ins", f"missed in {had} s")
        self.reached["events: check-ins missed"] += late
