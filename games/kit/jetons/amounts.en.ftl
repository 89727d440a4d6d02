unreadable = “{ $typed }” is not a number of jetons. Write 25, 1,000 or 2k, for instance.
at_least_one = It takes at least 1 jeton, not “{ $typed }”.
not_whole = Jetons do not split: “{ $typed }” is not a whole number.
nothing_left = You have no jetons left for that.
no_half = You have one jeton left, and it does not split.
