/* Prints the best CPU time, in milliseconds, from a file to its evaluated scene. Usage: bench-read FILE */
#include "clock.h"
#include "formats/formats.h"

#define REPEATS 5

int main(int argc, char **argv)
{
    double best = INFINITY;
    for (int i = 0; i < REPEATS && argc == 2; i++) {
        double start = bt_cpu_milliseconds();
        g_autoptr(GError) error = NULL;
        g_autoptr(BtLoaded) loaded = bt_formats_load(argv[1], &error);
        if (!loaded) {
            g_printerr("%s\n", error->message);
            return 1;
        }
        G_GNUC_UNUSED g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
        best = fmin(best, bt_cpu_milliseconds() - start);
    }
    g_print("%.3f\n", best);
    return argc != 2;
}
