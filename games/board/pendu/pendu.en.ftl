name = Hangman
aliases = pendu, le pendu, gallows
pitch = A hidden word and a growing gallows: find the right letters before the last stroke.
rules =
    **Aim.** Find a hidden word before the hanged man is fully drawn.

    **The word.** { $players ->
        [1] It is drawn at random.
       *[other] One player picks it in secret: 4 to 15 letters, with no space or hyphen. { $dictionnaire ->
            [oui] It must be on the bot's list.
           *[non] Any word will do.
        }
    } Accents do not count, and Œ is spelt OE. Only the first and last letters are given; they may come again inside the word.

    **Guessing.** { $players ->
        [1] You guess
       *[other] The other player guesses
    } one letter at a time. { $lettres ->
        [toutes] If it is hiding in the word, it appears wherever it stands.
       *[une] If it is hiding in the word, it appears **once only**, as far left as it can: for both Ts of LETTER, you must guess T twice.
    } If not, that is a mistake, and the drawing gains a stroke. You may also try the whole word, at the same risk. After { $traits } mistakes, you are hanged.

    { $players ->
        [1] **The end.** There is a single word: find it, and you have won.
       *[other] **Rounds.** If the word is found, the guesser wins the round; if not, the player who picked it does. { $victoires ->
            [1] A single round decides the game.
           *[other] The winner of a round picks the next word, and it takes { $victoires } to win the game.
        }
    }

    The bot's words are **French** nouns, from Lexique 3.83 (B. New and C. Pallier, CC BY-SA 4.0).
how_to_type = Type a letter (`e`) or a whole word (`banane`).
score = { $score ->
        [one] { $score } round
       *[other] { $score } rounds
    }

option_lettres = A repeated letter
    .value = { $value ->
        [toutes] appears everywhere at once
       *[une] must be guessed once for each copy
    }
option_traits = Mistakes before hanging
    .value = { $value }
option_victoires = Rounds to win
    .value = { $value }
option_dictionnaire = Words allowed
    .value = { $value ->
        [oui] those on the bot's French list
       *[non] any
    }

## Controls

ask_word = Pick the word to be guessed{ $listed ->
        [yes] : a common French noun, in the singular
       *[no] {""}
    }. You will write it in private.
set_button = Pick my word
set_field = Your secret word ({ $least } to { $most } letters)
ask_letter = Guess a letter.{ $every ->
        [yes] {""}
       *[no] {" "}If it is there twice, you must guess it twice.
    }
try_button = Guess the word
try_field = The whole word ({ $length } letters)

## Narration

drawn = A French word of { $length } letters is drawn at random.
sets = { $who } has picked a word of { $length } letters.
present = { $who } guesses { $letter }: yes{ $count ->
        [one] {""}
        [2] , twice
       *[other] , { $count } times
    }!
absent = { $who } guesses { $letter }: not in the word.
no_more = { $who } guesses { $letter }: there are no more.
wrong_word = { $who } tries { $word }: that is not it.
found = { $who } finds the word: { $word }!
hanged = { $who } is hanged! The word was { $word }.
word_was = The word was { $word }.
solo_end = { $won ->
        [0] Lost, after { COUNT($faults, "mistake") }.
       *[other] Solved, { $faults ->
            [0] without a single mistake!
            [one] with just one mistake.
           *[other] with { $faults } mistakes.
        }
    }
match_end = { $count ->
        [one] { $who } has won the round.
       *[other] { $who } has won { $count } rounds.
    }

## Refusals

letters_only = Only the letters A to Z will do, with or without accents: no digit, space, hyphen or symbol.
word_length = The word must have { $least } to { $most } letters, and yours has { $given }.
not_in_list = At this table, the word must be on the bot's list. Try a more common French noun, in the singular.
already_tried = You have already tried { $tried }.
wrong_length = Guess a single letter, or a word of { $length } letters: yours has { $given }.

## Text form and picture

wins_line = Rounds: { $wins }. First to { $goal }.
no_word_yet = The word has not been picked yet.
word_line = A word of { $length } letters, with a dot for each hidden one: { $shown }
own_word_line = Your word: { $word }.
faults_line = Mistakes: { $faults }.
strokes_line = { $left ->
        [one] One mistake away from the gallows!
       *[other] { $left } mistakes away from the gallows.
    }
faults_title = Mistakes: { $count } of { $most }
choosing = { $who } is picking a word…
stamp_found = Found!
stamp_hanged = Hanged!

## Reasons

why_rare = It hides a rare letter: { $letter } is inside only { $share }% of the words on the bot's list.
why_only_word = { $word } is the only word on the bot's list that fits.
why_letter = { $count ->
        [one] One word on the bot's list fits, and it hides the letter { $letter }.
       *[other] { $count } words on the bot's list fit, and { $letter } is hiding in { $hits } of them.
    }
why_common = No word on the bot's list fits, and { $letter } is among the commonest letters left in French.
why_unlikely = Of the listed words that fitted, { $guess } was right for { $hits ->
        [0] none.
       *[other] only { $hits }.
    }
