/* Runs the real batten-cli, in a folder of the test's own and in the C locale. */
#pragma once

#include <gio/gio.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* The test runs with an empty working folder. */
void bt_test_add_in_folder(const char *path, GTestFunc test);

void bt_test_write(const char *name, const char *text);
/* NULL if there is no such file. */
GBytes *bt_test_read(const char *name);
void bt_test_expect_file(const char *name, const char *text);
int bt_test_count_files(void);

/* `arguments` are shell words. */
GSubprocess *bt_test_start(const char *arguments);
/* It succeeds with nothing on standard error. Returns its standard output. */
char *bt_test_output(const char *arguments);
json_t *bt_test_json(const char *arguments);
/* It succeeds and prints nothing. */
void bt_test_run(const char *arguments);
/* It ends with `status`, nothing on standard output, and `part` on standard error. */
void bt_test_expect_failure(GSubprocess *process, int status, const char *part);
void bt_test_fail(const char *arguments, int status, const char *part);
