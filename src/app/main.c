#include <gtk/gtk.h>

#include "app/application.h"
#include "output/language.h"

int main(int argc, char **argv)
{
    bt_language_init();
    gtk_disable_setlocale();

    g_autoptr(GApplication) application = bt_application_new();
    return g_application_run(application, argc, argv);
}
