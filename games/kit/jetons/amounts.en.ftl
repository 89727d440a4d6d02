unreadable = “{ $typed }” is not a number of jetons. Write 25, 1,000 or 2k, for instance.
ambiguous = “{ $typed }” can be read in more than one way. Write a single number in digits, such as 1500.
at_least_one = It takes at least 1 jeton, not “{ $typed }”.
not_whole = Jetons do not split: “{ $typed }” is not a whole number.
too_large = That number is too large: { $most } digits at most.
nothing_left = You have no jetons left for that.
