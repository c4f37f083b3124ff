/* Solves with libdds, on one thread, the deals that `bridge-deal --format line` prints.
 *
 *   dds tables       the tricks of N, E, S and W, each in NT, S, H, D and C
 *   dds count N S    the tricks in notrump, or another of NSHDC, of South, or another of NESW
 *   dds takes N S 9  yes or no: whether that declarer takes at least so many tricks
 *   dds leads N S    each opening lead against that declarer, and the defence's tricks after it
 */
#include <dds/dll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These are in the order of libdds's numbers for them. */
static const char STRAINS[] = "SHDCN";
static const char SEATS[] = "NESW";
static const char RANKS[] = "..23456789TJQKA";

/* libdds's codes for how many leads to find, and for a target of as many tricks as can be had. */
enum { ONE_CARD = 1, EVERY_CARD = 3, MOST_TRICKS = -1 };

static void require_solved(int code) {
    if (code != RETURN_NO_FAULT) {
        fprintf(stderr, "libdds gave the error %d\n", code);
        exit(1);
    }
}

static void print_table(const char *hands) {
    struct ddTableDealPBN deal;
    struct ddTableResults table;
    sprintf(deal.cards, "N:%s", hands);
    require_solved(CalcDDtablePBN(deal, &table));
    for (int seat = 0; seat < 4; seat++)
        for (const char *strain = "NSHDC"; *strain; strain++)
            printf("%d ", table.resTable[strchr(STRAINS, *strain) - STRAINS][seat]);
}

/* The opening leads with which the defence takes its target of tricks. */
static struct futureTricks defend(const char *hands, char strain, char declarer, int target, int solutions) {
    struct dealPBN deal = {0};
    struct futureTricks found;
    deal.trump = strchr(STRAINS, strain) - STRAINS;
    deal.first = (strchr(SEATS, declarer) - SEATS + 1) % 4;
    sprintf(deal.remainCards, "N:%s", hands);
    require_solved(SolveBoardPBN(deal, target, solutions, 1, &found, 0));
    return found;
}

static void print_leads(struct futureTricks found) {
    for (int card = 0; card < found.cards; card++)
        for (int rank = 2; rank <= 14; rank++)
            if (rank == found.rank[card] || found.equals[card] >> rank & 1)
                printf("%c%c=%d ", STRAINS[found.suit[card]], RANKS[rank], found.score[card]);
}

int main(int count, char **args) {
    char hands[70];
    SetMaxThreads(1);
    while (scanf(" %69[^\n]", hands) == 1) {
        if (count < 4) {
            print_table(hands);
        } else if (strcmp(args[1], "count") == 0) {
            printf("%d", 13 - defend(hands, *args[2], *args[3], MOST_TRICKS, ONE_CARD).score[0]);
        } else if (count > 4 && strcmp(args[1], "takes") == 0) {
            int enough_to_beat = 14 - atoi(args[4]);
            struct futureTricks found = defend(hands, *args[2], *args[3], enough_to_beat, ONE_CARD);
            int is_beaten = found.cards > 0 && found.score[0] >= enough_to_beat;
            fputs(is_beaten ? "no" : "yes", stdout);
        } else {
            print_leads(defend(hands, *args[2], *args[3], MOST_TRICKS, EVERY_CARD));
        }
        putchar('\n');
    }
}
