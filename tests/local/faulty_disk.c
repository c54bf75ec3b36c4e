/* Preloaded into a process, this makes the n-th change to the files in one folder go wrong.
   It sits below SQLite and Python alike. A write that goes wrong is torn in half. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char folder[4096];
static int changes, first_bad, kills;

void break_disk(const char *path, int at, int by_kill) {
    snprintf(folder, sizeof folder, "%s", path);
    changes = 0, first_bad = at, kills = by_kill;
}

void mend_disk(void) { folder[0] = 0; }

int has_struck(void) { return changes >= first_bad; }

/* A full disk stays full until it is mended. */
static int is_bad(const char *path) {
    return folder[0] && !strncmp(path, folder, strlen(folder)) && ++changes >= first_bad;
}

static int is_bad_file(int fd) {
    char link[32], path[4096] = {0};
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    return readlink(link, path, sizeof path - 1) > 0 && is_bad(path);
}

static int strike(void) {
    if (kills) raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

ssize_t write(int fd, const void *data, size_t size) {
    if (!is_bad_file(fd)) return REAL(write)(fd, data, size);
    if (changes == first_bad) REAL(write)(fd, data, size / 2);
    return strike();
}

ssize_t pwrite64(int fd, const void *data, size_t size, off64_t at) {
    if (!is_bad_file(fd)) return REAL(pwrite64)(fd, data, size, at);
    if (changes == first_bad) REAL(pwrite64)(fd, data, size / 2, at);
    return strike();
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    int creates = flags & O_CREAT && access(path, F_OK);
    return creates && is_bad(path) ? strike() : REAL(open64)(path, flags, mode);
}

int ftruncate64(int fd, off64_t to) { return is_bad_file(fd) ? strike() : REAL(ftruncate64)(fd, to); }
int fsync(int fd) { return is_bad_file(fd) ? strike() : REAL(fsync)(fd); }
int fdatasync(int fd) { return is_bad_file(fd) ? strike() : REAL(fdatasync)(fd); }
int rename(const char *from, const char *to) { return is_bad(to) ? strike() : REAL(rename)(from, to); }
int unlink(const char *path) { return is_bad(path) ? strike() : REAL(unlink)(path); }

int unlinkat(int dir, const char *name, int flags) {
    return is_bad_file(dir) ? strike() : REAL(unlinkat)(dir, name, flags);
}
