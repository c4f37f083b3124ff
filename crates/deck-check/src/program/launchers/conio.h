/* Stands in for <conio.h> where it is missing, as far as a dealer uses it: to wait for a key. */
#pragma once
#include <stdio.h>

#define getch() getchar()
#define _getch() getchar()
#define getche() getchar()
#define _getche() getchar()
#define clrscr() ((void)0)
#define kbhit() _kbhit()

/* One program waits until a key is down, and another until none is. Saying no and yes in turn
   lets both go on. */
static int _kbhit(void) {
    static int times_asked = 0;
    times_asked++;
    return times_asked % 2 == 0;
}
