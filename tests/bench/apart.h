/* Measures that must not share a process. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs `measure` in a process of its own, so that its peak memory is its own too. False if it fails. */
static inline bool bt_bench_apart(void (*measure)(int size), int size)
{
    (void)fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        measure(size);
        (void)fflush(stdout);
        _exit(0);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
