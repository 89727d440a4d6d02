/* Trains the backgammon robot's network by self-play, with TD(lambda), and prints its weights:

     mkdir -p build
     cc -O3 -march=native -ffast-math tools/backgammon_network.c -lm -o build/network
     build/network 500000 > build/network.txt && mv build/network.txt games/race/backgammon/

   That takes minutes, where Python would take hours. Only retraining needs a compiler: the bot
   reads the weights in Python, and `network.py` describes them. Rounding differs from machine to
   machine, and so will the weights. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BAR = 0, HOME = 19, OFF = 25, DAMES = 15, RANKS = 4, HIDDEN = 48, LONGEST = 400 };
enum { WIN, GAMMON, GAMMONED, OUTPUTS };

/* Side 0 is about to throw. Each side counts from its bar to OFF. */
typedef struct { signed char side[2][OFF + 1]; } Board;
typedef struct { float unit[HIDDEN]; } Layer;
typedef struct { Board board; int pips; float worth; } Choice;

/* A dame adds the weights of its place and rank in the stack, and those of its distance. */
static Layer by_place[2][OFF + 1][RANKS], by_distance, bias, to_output[OUTPUTS];
static float output_bias[OUTPUTS];

static int rank_of(int height) { return height < RANKS ? height : RANKS - 1; }
static float share(int place, int height) { return height < RANKS - 1 ? 1 : place == OFF ? .25f : .5f; }
static float distance(int side, int place) { return (OFF - place) * (side ? .02f : -.02f); }

static void add(Layer *restrict to, const Layer *restrict from, float times) {
    for (int n = 0; n < HIDDEN; n++) to->unit[n] += times * from->unit[n];
}

static void count_dame(Layer *sum, int side, int place, int height, float sign) {
    add(sum, &by_place[side][place][rank_of(height)], sign * share(place, height));
    add(sum, &by_distance, sign * distance(side, place));
}

static Layer sum_of(const Board *board) {
    Layer sum = bias;
    for (int side = 0; side < 2; side++)
        for (int place = BAR; place <= OFF; place++)
            for (int height = 0; height < board->side[side][place]; height++)
                count_dame(&sum, side, place, height, 1);
    return sum;
}

static Layer judge(const Layer *sum, float odds[OUTPUTS]) {
    Layer hidden;
    for (int n = 0; n < HIDDEN; n++) hidden.unit[n] = 1 - 2 / (expf(2 * fminf(sum->unit[n], 20)) + 1);
    for (int output = 0; output < OUTPUTS; output++) {
        float logit = output_bias[output];
        for (int n = 0; n < HIDDEN; n++) logit += hidden.unit[n] * to_output[output].unit[n];
        odds[output] = 1 / (1 + expf(-logit));
    }
    return hidden;
}

static void shift(Board *board, Layer *sum, int side, int origin, int target) {
    count_dame(sum, side, origin, --board->side[side][origin], -1);
    count_dame(sum, side, target, board->side[side][target]++, 1);
}

/* Side 1 plays the dice, a list that ends with 0. The most pips come first, as the rules require. */
static void search(const Board *board, const Layer *sum, const int *dice, int from, int pips, Choice *best) {
    const signed char *own = board->side[1], *other = board->side[0];
    int rear = BAR, stuck = 1;
    while (!own[rear]) rear++;
    for (int origin = from; *dice && origin < (rear == BAR ? 1 : OFF); origin++) {
        int target = origin + *dice;
        if (!own[origin]) continue;
        if (target < OFF ? other[OFF - target] > 1 : rear < HOME || (target > OFF && origin > rear)) continue;
        Board next = *board;
        Layer changed = *sum;
        shift(&next, &changed, 1, origin, target < OFF ? target : OFF);
        if (target < OFF && other[OFF - target]) shift(&next, &changed, 0, OFF - target, BAR);
        search(&next, &changed, dice + 1, dice[0] == dice[1] ? origin : BAR, pips + *dice, best);
        stuck = 0;
    }
    if (!stuck || pips < best->pips) return;
    float odds[OUTPUTS];
    judge(sum, odds);
    float worth = rear == OFF ? 9 : odds[GAMMONED] - odds[GAMMON] - 2 * odds[WIN];
    if (pips > best->pips || worth > best->worth) *best = (Choice){*board, pips, worth};
}

static Board after_a_turn(const Board *before) {
    Board board;
    for (int side = 0; side < 2; side++) memcpy(board.side[side], before->side[1 - side], OFF + 1);
    Layer sum = sum_of(&board);
    Choice best = {.pips = -1};
    int a = 1 + lrand48() % 6, b = 1 + lrand48() % 6;
    search(&board, &sum, (int[]){a, b, a == b ? a : 0, a, 0}, BAR, 0, &best);
    if (a != b) search(&board, &sum, (int[]){b, a, 0}, BAR, 0, &best);
    return best.board;
}

/* One step of gradient descent on the cross-entropy. `odds` are those from before it. */
static void learn(const Board *board, const float target[OUTPUTS], float rate, float odds[OUTPUTS]) {
    Layer sum = sum_of(board), hidden = judge(&sum, odds), step = {0};
    for (int output = 0; output < OUTPUTS; output++) {
        float error = rate * (target[output] - odds[output]);
        add(&step, &to_output[output], error);
        add(&to_output[output], &hidden, error);
        output_bias[output] += error;
    }
    for (int n = 0; n < HIDDEN; n++) step.unit[n] *= 1 - hidden.unit[n] * hidden.unit[n];
    float lead = 0;
    for (int side = 0; side < 2; side++)
        for (int place = BAR; place <= OFF; place++)
            for (int height = 0; height < board->side[side][place]; height++) {
                add(&by_place[side][place][rank_of(height)], &step, share(place, height));
                lead += distance(side, place);
            }
    add(&by_distance, &step, lead);
    add(&bias, &step, 1);
}

static void play_and_learn(float rate, float lambda) {
    static Board game[LONGEST] = {{{{[1] = 2, [12] = 5, [17] = 3, [19] = 5}, {[1] = 2, [12] = 5, [17] = 3, [19] = 5}}}};
    int turn = 0;
    for (; game[turn].side[1][OFF] < DAMES; turn++) {
        if (turn + 1 == LONGEST) return;
        game[turn + 1] = after_a_turn(&game[turn]);
    }
    float later[OUTPUTS] = {[GAMMONED] = !game[turn].side[0][OFF]}, odds[OUTPUTS];
    while (turn--) {
        float target[OUTPUTS] = {1 - later[WIN], later[GAMMONED], later[GAMMON]};
        learn(&game[turn], target, rate, odds);
        for (int n = 0; n < OUTPUTS; n++) later[n] = lambda * target[n] + (1 - lambda) * odds[n];
    }
}

static void scatter(Layer *layer, float reach) {
    for (int n = 0; n < HIDDEN; n++) layer->unit[n] = reach * (2 * drand48() - 1);
}

static void print(const float *weights, int count) {
    for (int n = 0; n < count; n++) printf("%ld%c", lroundf(1000 * weights[n]), n + 1 < count ? ' ' : '\n');
}

int main(int argc, char **argv) {
    int games = argc == 2 ? atoi(argv[1]) : 0;
    if (games < 1) return fputs("Give the number of games to play.\n", stderr), 2;
    srand48(1);
    for (int n = 0; n < 2 * (OFF + 1) * RANKS; n++) scatter(&by_place[n % 2][n / 2 / RANKS][n / 2 % RANKS], .1f);
    for (int output = 0; output < OUTPUTS; output++) scatter(&to_output[output], .2f);
    for (int game = 0; game < games; game++) {
        float done = (float)game / games;
        play_and_learn(.001f + .02f * (1 - done) * (1 - done), .1f + .5f * powf(1 - done, 4));
    }
    print(output_bias, OUTPUTS);
    for (int output = 0; output < OUTPUTS; output++) print(to_output[output].unit, HIDDEN);
    print(bias.unit, HIDDEN);
    for (int side = 0; side < 2; side++)
        for (int place = BAR; place <= OFF; place++)
            for (int rank = 0; rank < RANKS; rank++) {
                Layer weights = {0};
                count_dame(&weights, side, place, rank, 1);
                print(weights.unit, HIDDEN);
            }
}
