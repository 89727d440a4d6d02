"""Everything that the bot does, short of Discord, put together."""

from bot.club.finding.matching import Matchmaker
from bot.club.rankings import ratings
from bot.club.rankings.history import History
from bot.club.rankings.seasons import Seasons
from bot.club.retention import Retention
from bot.club.rosters import RosterStore
from bot.club.study.coaching import Coaching
from bot.core.queues import FairQueue
from bot.core.storage import Storage
from bot.events import store as event_store
from bot.events import trophies
from bot.events.duplicates import attempts
from bot.events.duplicates.store import DuplicateStore
from bot.events.store import TournamentStore
from bot.members.lessons import Lessons
from bot.members.store import MemberStore
from bot.settings import Settings
from bot.tables.post_store import PostStore
from bot.tables.robots import Robots
from bot.tables.snapshot import Locate
from bot.tables.store import TableStore
from bot.tables.timekeeper import Timekeeper
from games import Match
from games.robots.uci import find_engine


class Services:
    def __init__(self, storage: Storage, settings: Settings, locate: Locate) -> None:
        self.storage = storage
        # A queue for each kind of work, so that a short one never waits for a film.
        self.searches, self.records, self.exports = FairQueue(), FairQueue(), FairQueue()
        self.films = FairQueue(2)
        self.tables = TableStore(storage, self.searches, locate)
        self.tables.on_play += [ratings.count_sitting]
        self.tables.on_end += [ratings.count, event_store.wake, attempts.score]
        self.posts = PostStore(storage)
        self.timekeeper = Timekeeper(self.tables)
        Match.engine = find_engine(settings.uci_engine)
        self.robots = Robots(self.tables, settings.robot_processes, settings.robot_tempo)
        self.coaching = Coaching(settings.robot_processes)
        self.members = MemberStore(storage)
        self.tournaments = TournamentStore(storage)
        self.tournaments.on_end += [trophies.award]
        self.duplicates = DuplicateStore(storage)
        self.lessons = Lessons(storage, self.searches)
        self.rosters = RosterStore(storage)
        self.timekeeper.on_return += [self.members.forget_all, self.rosters.forget_all]
        self.seasons = Seasons(self.rosters)
        self.matchmaker = Matchmaker(self.tables)
        self.history = History(storage)
        self.retention = Retention(storage)
