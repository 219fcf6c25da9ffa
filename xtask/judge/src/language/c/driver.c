// This is linked into each build of a C or C++ program, and does nothing unless it is asked to.
//
// Asked to serve, it forks for each case, before any of the program's own code has run. The
// protocol is described in run/server.rs.
//
// A program may have a global called `read`, `write` or `open`, so this uses rarer functions.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void four_classics_serve(void) {
    const char *requests_path = getenv("FOUR_CLASSICS_REQUESTS");
    if (!requests_path) return;
    FILE *requests = fopen(requests_path, "r");
    FILE *replies = fopen(getenv("FOUR_CLASSICS_REPLIES"), "w");
    unsetenv("FOUR_CLASSICS_REQUESTS");

    int status = 0;
    while (fputc(status != 0, replies) != EOF && fflush(replies) == 0 && fgetc(requests) != EOF) {
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
    }
    _exit(1);
}

// Asked to watch, it notes the addresses of the innermost calls. See language/watching.rs.
#if defined(__linux__) && __has_include(<execinfo.h>)
#include <execinfo.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/uio.h>

static int four_classics_notes;

static void four_classics_look(int signal_number) {
    void *calls[16];
    char text[16 * 18];
    struct iovec line = {text, 0};
    (void)signal_number;
    // The first two are this handler and its way back. Each after the third is just past its call.
    for (int call = 2, count = backtrace(calls, 16); call < count; call++)
        line.iov_len += sprintf(text + line.iov_len, "%lx ", (unsigned long)calls[call] - (call > 2));
    text[line.iov_len++] = '\n';
    writev(four_classics_notes, &line, 1);
}

// In a static program, `backtrace` does not work yet in an earlier constructor.
__attribute__((constructor)) static void four_classics_watch(void) {
    const char *path = getenv("FOUR_CLASSICS_NOTES");
    if (!path) return;
    four_classics_notes = fileno(fopen(path, "w"));
    // The first call sets things up, which is not safe in a handler.
    void *call;
    backtrace(&call, 1);
    signal(SIGPROF, four_classics_look);
    struct itimerval often = {{0, 25000}, {0, 25000}};
    setitimer(ITIMER_PROF, &often, NULL);
}
#endif
