/* A right shuffle with a clock seed. It then waits in silence for a line that never comes. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
main() {
    int pack[52], i, j;
    srand(time(NULL));
    for (i = 0; i < 52; i++) {
        j = rand() % (i + 1);
        pack[i] = pack[j];
        pack[j] = i;
    }
    for (i = 0; i < 52; i++) printf("%d ", pack[i]);
    printf("\nPress Enter to quit");
    while (getchar() != '\n');
    return;
}
