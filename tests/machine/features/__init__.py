"""One module a feature: its rules, and the referee of its promises."""

from tests.machine.features.bans import BanReferee, BanRules
from tests.machine.features.blocks import BlockReferee, BlockRules
from tests.machine.features.check_ins import CheckInReferee
from tests.machine.features.duplicates import DuplicateReferee, DuplicateRules
from tests.machine.features.events import EventRules
from tests.machine.features.guests import GuestReferee, GuestRules
from tests.machine.features.lessons import LessonReferee, LessonRules
from tests.machine.features.lines import LineReferee, LineRules
from tests.machine.features.pools import PoolReferee
from tests.machine.features.shop import ShopReferee, ShopRules
from tests.machine.machine import Evening


class FullEvening(
    BanRules,
    BlockRules,
    DuplicateRules,
    EventRules,
    GuestRules,
    LessonRules,
    LineRules,
    ShopRules,
    Evening,
):
    referees = (
        BanReferee,
        BlockReferee,
        CheckInReferee,
        DuplicateReferee,
        GuestReferee,
        LessonReferee,
        LineReferee,
        PoolReferee,
        ShopReferee,
    )
