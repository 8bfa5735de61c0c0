/* Linked into the sanitizer builds. No suppression can name Mesa's driver once it is unloaded, and the memory
 * that it holds for good would look leaked. */
int dlclose(void *module);

int dlclose(void *module)
{
    (void)module;
    return 0;
}
