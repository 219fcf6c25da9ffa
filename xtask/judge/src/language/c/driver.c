// This is linked into each build of a C or C++ program, and does nothing unless it is asked to serve.
// Then it forks for each case, before any of the program's own code has run. The protocol is
// described in run/server.rs.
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
