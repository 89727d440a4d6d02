code =
    **{ $game }: your invitation**
    Send this to a friend, who types it in their DM with me or on any server where I am:
    `/join code:{ $code }`
    -# Anyone who has it can sit down. It ends { $when }, or when the game starts.
for_fun = -# With a guest from outside this server, nothing is staked or rated.
members_only = -# This server takes no guests from outside: the code only works in its channels.
withdrawn = The code no longer works. Those who have sat down keep their seats; **Settings** can free one.
terms = You are invited to this table. Here are its terms.
seated = You have a seat (**{ $game }**, with { $who }). You play from <#{ $channel }>.
hands = -# Your hand comes by DM.
guest = guest
button = Buttons
    .invite = ✉️ Invite
    .withdraw = Withdraw the code
