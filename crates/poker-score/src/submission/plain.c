/* ZeroJudge b519. Compiles as C11 and as C++14. */
#include <stdio.h>

/* Tries all ten straights. In the last one, rank 13 is the ace again. */
static int is_straight(const int of_rank[13]) {
    for (int lowest = 0; lowest < 10; lowest++) {
        int found = 0;
        for (int rank = lowest; rank < lowest + 5; rank++) {
            if (of_rank[rank % 13] == 1) found++;
        }
        if (found == 5) return 1;
    }
    return 0;
}

static int score(const int hand[5]) {
    /* Cards count from 1 and arrays from 0, so subtract before dividing. */
    int of_rank[13] = {0};
    int of_suit[4] = {0};
    for (int i = 0; i < 5; i++) {
        of_rank[(hand[i] - 1) % 13]++;
        of_suit[(hand[i] - 1) / 13]++;
    }
    if (is_straight(of_rank)) {
        int first_suit = (hand[0] - 1) / 13;
        return of_suit[first_suit] == 5 ? 7 : 4;
    }

    /* Which ranks match makes no difference, only how many groups there are of each size. */
    int groups[6] = {0};
    for (int rank = 0; rank < 13; rank++) groups[of_rank[rank]]++;
    if (groups[4] == 1) return 6;
    if (groups[3] == 1) return groups[2] == 1 ? 5 : 3;
    /* Nothing, a pair or two pair. */
    return groups[2];
}

int main(void) {
    int count;
    int hand[5];
    /* Show each score at once, even in an editor's console. */
    setbuf(stdout, NULL);
    while (scanf("%d", &count) == 1) {
        for (int done = 0; done < count; done++) {
            for (int i = 0; i < 5; i++) {
                if (scanf("%d", &hand[i]) != 1 || hand[i] < 1 || hand[i] > 52) return 0;
            }
            printf("%d\n", score(hand));
        }
    }
    return 0;
}
