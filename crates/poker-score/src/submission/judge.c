/* ZeroJudge b519. Compiles as C11 and as C++14. */
#include <stdint.h>
#include <stdio.h>

/* Sets of ranks, with a hex digit for each rank and the aces in the last digit. */
static const uint64_t FIVE_IN_A_ROW = 0x11111;
static const uint64_t TEN_TO_ACE = 0x1111000000001;
static const uint64_t EVERY_RANK = 0x1111111111111;

/* Cards count from 1, and ranks and suits from 0. */
static int rank(uint8_t card) { return (uint8_t)(card - 1) % 13; }
static int suit(uint8_t card) { return (uint8_t)(card - 1) / 13; }

/* The score of five cards. 1-13 are the spades from ace to king, 14-26 the hearts,
 * 27-39 the diamonds and 40-52 the clubs. A repeated card counts by its rank. */
static int score(const uint8_t cards[5]) {
    /* Each hex digit counts the cards of one rank, with the aces in the last digit. */
    uint64_t counts = 0;
    for (int i = 0; i < 5; i++) {
        counts += UINT64_C(1) << (4 * rank(cards[i]));
    }

    /* The ranks whose count has its 1 bit, its 2 bit or its 4 bit set. */
    uint64_t odd = counts & EVERY_RANK;
    uint64_t paired = (counts >> 1) & EVERY_RANK;
    uint64_t fours = (counts >> 2) & EVERY_RANK;

    /* A number and its negative share only their lowest bit. Multiplying by that bit
     * moves a run of five ranks up, to start at the lowest rank in the hand. */
    uint64_t lowest = odd & (0 - odd);
    if (counts == lowest * FIVE_IN_A_ROW || counts == TEN_TO_ACE) {
        for (int i = 1; i < 5; i++) {
            if (suit(cards[i]) != suit(cards[0])) return 4;
        }
        return 7;
    }

    int has_three = (odd & paired) != 0;
    /* How many ranks have two or three cards. x & (x - 1) is x without its lowest bit. */
    int sets = (paired != 0) + ((paired & (paired - 1)) != 0);
    if (fours != 0) return 6;
    if (has_three) return sets == 2 ? 5 : 3;
    /* Nothing, a pair or two pair. */
    return sets;
}

/* The next byte of input, or EOF. Reading in blocks is much faster than getchar. */
static inline int next_byte(void) {
    static unsigned char block[1 << 16];
    static size_t size = 0;
    static size_t at = 0;
    if (at == size) {
        at = 0;
        size = fread(block, 1, sizeof block, stdin);
    }
    return at < size ? block[at++] : EOF;
}

static inline int is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

/* Reads the next number, and says whether there was one. A judge's hidden data is not
 * always tidy, so whatever is not a digit only separates numbers. */
static inline int read_number(uint64_t *number) {
    int byte = next_byte();
    while (!is_digit(byte)) {
        if (byte == EOF) return 0;
        byte = next_byte();
    }
    uint64_t value = 0;
    while (is_digit(byte)) {
        value = value * 10 + (uint64_t)(byte - '0');
        byte = next_byte();
    }
    *number = value;
    return 1;
}

/* Scores blocks of a count and that many hands, to the end of the input. */
int main(void) {
    uint64_t count;
    while (read_number(&count)) {
        for (uint64_t hand = 0; hand < count; hand++) {
            uint8_t cards[5];
            for (int i = 0; i < 5; i++) {
                uint64_t number;
                if (!read_number(&number)) return 0;
                cards[i] = (uint8_t)number;
            }
            /* ZeroJudge forbids the usual call for writing a block. */
            putchar('0' + score(cards));
            putchar('\n');
        }
    }
    return 0;
}
