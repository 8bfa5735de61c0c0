/* Prints the best wall time, in milliseconds, from a file to its evaluated scene. Usage: bench-read FILE */
#include "formats/formats.h"

#define REPEATS 5

int main(int argc, char **argv)
{
    gint64 best = G_MAXINT64;
    for (int i = 0; i < REPEATS && argc == 2; i++) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(GError) error = NULL;
        g_autoptr(BtLoaded) loaded = bt_formats_load(argv[1], &error);
        if (!loaded) {
            g_printerr("%s\n", error->message);
            return 1;
        }
        G_GNUC_UNUSED g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
        best = MIN(best, g_get_monotonic_time() - start);
    }
    g_print("%.3f\n", (double)best / 1000);
    return argc != 2;
}
