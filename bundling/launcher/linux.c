/* Runs `python -m cabinet` with the Python in this program's folder, even when started through a link. */

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CANNOT_RUN = 2 };

int main(int count, char **arguments) {
    char self[PATH_MAX] = "", python[2 * PATH_MAX];
    if (readlink("/proc/self/exe", self, sizeof self - 1) < 0) {
        perror("fairground: Cannot read /proc/self/exe");
        return CANNOT_RUN;
    }
    snprintf(python, sizeof python, "%s/python/bin/python", dirname(self));

    char *start[] = {python, "-I", "-m", "cabinet"};
    char *command[sizeof start / sizeof *start + count];
    memcpy(command, start, sizeof start);
    /* This copies the null pointer that ends the arguments too. */
    memcpy(command + sizeof start / sizeof *start, arguments + 1, count * sizeof *arguments);
    execv(python, command);

    fprintf(stderr, "fairground: Cannot start %s: %s. Unpack the whole archive, and leave this program in its folder.\n",
            python, strerror(errno));
    return CANNOT_RUN;
}
