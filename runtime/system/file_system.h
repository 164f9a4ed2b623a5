/* What the GNU procedures ask about files and processes. A function that returns `int` returns zero
   or an errno value, which is ENOSYS where the system has no such service. */
#ifndef ABIES_SYSTEM_FILE_SYSTEM_H
#define ABIES_SYSTEM_FILE_SYSTEM_H

#include "include/abies_platform.h"

/* In the order of STAT's VALUES. They are left alone on error. */
enum { ABIES_STAT_VALUES = 13 };
int abies_os_stat_path(const char *path, bool follows_link, int32_t values[ABIES_STAT_VALUES]);
int abies_os_stat_file(int fd, int32_t values[ABIES_STAT_VALUES]);

int abies_os_link(const char *target, const char *path, bool is_symbolic);
int abies_os_set_permissions(const char *path, int permissions);
/* Returns the old mask. */
int32_t abies_os_set_creation_mask(int32_t mask);
int abies_os_send_signal(int32_t process, int32_t number);
/* The name is empty unless the file is a terminal. */
void abies_os_terminal_name(int fd, char *name, size_t room);

#endif
