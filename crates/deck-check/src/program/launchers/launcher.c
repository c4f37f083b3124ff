/* This is linked into each C and C++ program. What it does depends on three variables:

   DECK_CLOCK              A random number. The program is told a random time, and never pauses.
   DECK_END_OF_RUN         A marker. The program is run again and again, with this after each run.
   DECK_MAY_END_AT_PROMPT  The program is ended if it waits for ever for input that has run out.

   A function here that has the name of one in the library takes that one's place. */

/* Libraries disagree on the type of gettimeofday, so the header's declaration is moved aside. */
#define gettimeofday gettimeofday_in_the_header
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#undef gettimeofday

/* The times that are told fit in an int, as the true time does until 2038. */
#define LATEST_TIME 2100000000
/* A program that has been told this often that its input has ended will never stop asking. */
#define MOST_READS_AT_THE_END 1000

static int is_clock_false;
static unsigned long long random_state;
/* Seconds to add to the true time. */
static double clock_offset;

static struct timespec true_time(void);

/* The generator SplitMix64. We cannot use rand(), since that is the program's. */
static unsigned long long next_random(void) {
    unsigned long long bits;
    random_state += 0x9e3779b97f4a7c15;
    bits = random_state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/* The time is random, since times that followed each other would make rand() look dependent from
   run to run. */
static void set_another_clock(void) {
    clock_offset = (double)(next_random() % LATEST_TIME) - true_time().tv_sec;
}

static time_t told_time(time_t *copy) {
    time_t told = true_time().tv_sec + clock_offset;
    if (copy) {
        *copy = told;
    }
    return told;
}

#ifdef _WIN32

#define REPLACEMENT

static struct timespec true_time(void) {
    struct timeval now;
    struct timespec converted;
    mingw_gettimeofday(&now, NULL);
    converted.tv_sec = now.tv_sec;
    converted.tv_nsec = now.tv_usec * 1000;
    return converted;
}

/* MinGW's time() calls this, through a pointer or directly. */
time_t (*__imp__time64)(time_t *) = told_time;
time_t _time64(time_t *copy) {
    return told_time(copy);
}

/* Windows has no fork(), so each run is a process of its own. */
static void run_again_and_again(const char *end_of_run) {}

#else

#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

/* A weak function gives way if the program has a function or a variable of the same name. */
#define REPLACEMENT __attribute__((weak))

static struct timespec true_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

REPLACEMENT time_t time(time_t *copy) {
    return told_time(copy);
}

REPLACEMENT int gettimeofday(struct timeval *told, void *zone) {
    struct timespec now = true_time();
    told->tv_sec = now.tv_sec + clock_offset;
    told->tv_usec = now.tv_nsec / 1000;
    return 0;
}

/* With a false clock, a pause only moves the clock on. */
void deck_pause(double seconds) {
    struct timespec length;
    if (is_clock_false) {
        clock_offset += seconds;
        return;
    }
    length.tv_sec = seconds;
    length.tv_nsec = (seconds - length.tv_sec) * 1e9;
    /* The usual ways to pause are replaced below. Waiting for no files does the same. */
    pselect(0, NULL, NULL, NULL, &length, NULL);
}

REPLACEMENT unsigned sleep(unsigned seconds) {
    deck_pause(seconds);
    return 0;
}

REPLACEMENT int usleep(useconds_t microseconds) {
    deck_pause(microseconds / 1e6);
    return 0;
}

REPLACEMENT int nanosleep(const struct timespec *length, struct timespec *left) {
    deck_pause(length->tv_sec + length->tv_nsec / 1e9);
    return 0;
}

/* The loop `while (getchar() != '\n');` never ends once the input has. */
REPLACEMENT int getchar(void) {
    static int reads_at_the_end;
    int letter = getc(stdin);
    if (letter == EOF && getenv("DECK_MAY_END_AT_PROMPT")) {
        reads_at_the_end++;
        if (reads_at_the_end > MOST_READS_AT_THE_END) {
            exit(0);
        }
    }
    return letter;
}

/* The library's own always uses /tmp, where the program may not write. */
REPLACEMENT FILE *tmpfile(void) {
    char path[FILENAME_MAX];
    int file;
    snprintf(path, sizeof path, "%s/XXXXXX", getenv("TMPDIR"));
    file = mkstemp(path);
    unlink(path);
    return fdopen(file, "w+");
}

/* Makes a copy of this process for each run. It returns only in the copies, which go on to main. */
static void run_again_and_again(const char *end_of_run) {
    for (;;) {
        int status;
        pid_t child = fork();
        if (child == 0) {
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) {
            _exit(0);
        }
        dprintf(STDOUT_FILENO, "%s%d", end_of_run, status != 0);
        /* The next run reads the answers from their start. */
        lseek(STDIN_FILENO, 0, SEEK_SET);
        set_another_clock();
    }
}

#endif

/* Programs call this to wait for a key, or to clear the screen. */
REPLACEMENT int system(const char *command) {
    return 0;
}

/* 101 is the earliest place that is open to us, and comes before the program's globals are set up. */
__attribute__((constructor(101))) static void before_main(void) {
    const char *seed = getenv("DECK_CLOCK");
    const char *end_of_run = getenv("DECK_END_OF_RUN");
    if (seed) {
        is_clock_false = 1;
        random_state = strtoull(seed, NULL, 10);
        set_another_clock();
    }
    if (end_of_run) {
        run_again_and_again(end_of_run);
    }
}
