#pragma once

/* A new, empty folder, removed with what it holds when the current test ends. */
const char *bt_test_scratch_folder(void);
