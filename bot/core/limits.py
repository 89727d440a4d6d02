"""Bounds on what one member or server can ask for, each well above what people really do."""

TABLES_A_MEMBER = 50
TABLES_A_SERVER = 1000  # its managers always have room, as for tournaments
TOURNAMENTS_A_SERVER = 10
TOURNAMENTS_AN_ORGANISER = 2  # on one server
ROUNDS_AN_EVENING = 30
DUPLICATES_A_SERVER = 200  # still open, the daily challenges aside
ENTRANTS_A_DUPLICATE = 2000
DUPLICATES_A_MEMBER = 5  # opened by them and still open, on one server
CHALLENGES_UNANSWERED = 3  # from one member to another; then one a day
TITLES_A_SERVER = 15  # with the bot's ten, they fill one menu
LONGEST_TITLE = 24  # characters
BLOCKS_A_MEMBER = 500
BANS_A_SERVER = 5000  # in force: they are all kept in memory
CODES_TRIED = 10  # by one member; then one a minute
THREADS_A_MEMBER = 10  # in one channel; then one a minute. Discord allows it 50 in five minutes
LINES_A_RECORD = 4000  # past them, a seat that has used its share may only get the game on
DRAFTS_A_TABLE = 50
LINES_A_SEAT = 20  # of conditional moves
MOVES_A_LINE = 30  # of both sides, conditional or only tried
MOST_JETONS = 10**12  # in a stake, gift or grant, and in a wallet that receives one
MOST_ALLOWANCE = 10**9  # for a server's starting and daily jetons, and its caps
