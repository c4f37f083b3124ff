/* ZeroJudge b519. Compiles as C11 and as C++14. */
#include <stdint.h>
#include <stdio.h>

enum { FIVE_IN_A_ROW = 0x1f, TEN_TO_ACE = 0x1e01 };

/* The score of five cards. 1-13 are the spades from ace to king, 14-26 the hearts,
 * 27-39 the diamonds and 40-52 the clubs. A repeated card counts by its rank. */
static int score(const uint8_t cards[5]) {
    /* A pair is one match, two pair two, three of a kind three, a full house four, and
     * four of a kind six. Only repeated cards can make ten. */
    static const int score_by_matches[11] = {0, 1, 2, 3, 5, 0, 6, 0, 0, 0, 6};
    /* Sets, with a bit for each rank (the ace lowest) and for each suit. */
    uint32_t ranks = 0, suits = 0;
    /* A four-bit counter for each rank. */
    uint64_t seen = 0;
    /* How many of the ten pairs of cards match in rank. */
    uint64_t matches = 0;
    for (int i = 0; i < 5; i++) {
        uint8_t index = (uint8_t)(cards[i] - 1);
        int rank = index % 13, suit = index / 13;
        ranks |= UINT32_C(1) << rank;
        suits |= UINT32_C(1) << suit;
        matches += (seen >> (4 * rank)) & 15;
        seen += UINT64_C(1) << (4 * rank);
    }

    uint32_t lowest_rank = ranks & (0 - ranks);
    if (ranks == lowest_rank * FIVE_IN_A_ROW || ranks == TEN_TO_ACE) {
        return (suits & (suits - 1)) == 0 ? 7 : 4;
    }
    return score_by_matches[matches];
}

/* The next byte of input, or EOF. Reading in blocks is much faster than getchar. */
static inline int next_byte(void) {
    static unsigned char block[1 << 16];
    static size_t size = 0, at = 0;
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
 * always tidy, so whatever is not a digit only parts numbers. */
static inline int read_number(uint64_t *number) {
    int byte = next_byte();
    for (; !is_digit(byte); byte = next_byte()) {
        if (byte == EOF) return 0;
    }
    uint64_t value = 0;
    for (; is_digit(byte); byte = next_byte()) {
        value = value * 10 + (uint64_t)(byte - '0');
    }
    *number = value;
    return 1;
}

/* Scores blocks of a count and that many hands, to the end of the input. */
int main(void) {
    uint64_t count, number;
    while (read_number(&count)) {
        for (; count > 0; count--) {
            uint8_t cards[5];
            for (int i = 0; i < 5; i++) {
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
