/* Linked into the sanitizer build. Mesa's driver holds memory for good, which would look leaked, from a place
 * that no suppression can name, once the driver was unloaded. */
int dlclose(void *module);

int dlclose(void *module)
{
    (void)module;
    return 0;
}
