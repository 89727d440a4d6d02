title = Titles
    .greenhorn = Greenhorn
    .night_owl = Night Owl
    .daredevil = Daredevil
    .lucky_hand = Lucky Hand
    .sly_fox = Sly Fox
    .pillar = Pillar of the Club
    .old_guard = Old Guard
    .ace = Ace of the Baize
    .eminence = Grey Eminence
    .legend = Living Legend
titled = { $who } “{ $title }”

## The window

head = 🎖️ **The title shop** · You have **{ $amount }**.
about = A title shows beside your name, at this server's tables and in its rankings.
wearing = Here you are **{ $who }**.
foot = -# A title gives no advantage, and has no worth outside the bot.
price = { $price } 🪙
owned = { $worn ->
        [yes] ✅ worn
       *[no] yours
    }
choose = Buy or wear a title
offer = 🎖️ **{ $title }** costs **{ $price }**.
would_wear = You would be { $who }, and could take it off at any time.
leaves = That would leave you { $amount }.
lacks = You are { $amount } short. `/jetons daily` brings more.
new_price = That title now costs { $price } 🪙. Nothing was paid: go back and choose it again.
too_dear = That title costs { $price } 🪙, and you have { $has }. Nothing was paid.
withdrawn = That title has been withdrawn. `/jetons shop` has those on sale.
not_yours = You do not have that title.

## For admins

added = 🎖️ **{ $title }** is on sale in `/jetons shop`, for { $price }.
full = This server already has { $most } titles of its own: withdraw one first.
too_long = A title has { $most } characters at most, and this one has { $length }.
no_words = “{ $typed }” has no letter and no digit: a title needs one.
the_bots = “{ $typed }” is one of my own titles, which cannot be changed.
ask_withdraw = Withdraw **{ $title }**? Nobody will wear it any more, and its buyers will get back what they paid.
removed = The title is withdrawn. { $buyers ->
        [0] Nobody had bought it.
        [one] Its buyer is paid back.
       *[other] Its { $buyers } buyers are paid back.
    }
button = Buttons
    .shop = Shop
    .buy = Buy for { $price }
    .take_off = Take my title off
    .withdraw = Withdraw
    .add = Add a title
own = ### This server's titles
    -# They stand beside mine in `/jetons shop`. Adding a title again changes its price.
withdraw = Withdraw a title…
blank = Blanks
    .title = The title, in 24 characters at most
    .price = Its price, in jetons
