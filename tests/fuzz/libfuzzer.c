/* Joins a target to libFuzzer. */
#include "fuzz/target.h"

#include <signal.h>
#include <sys/time.h>

/* Of processor time: libFuzzer's own timeout goes by the clock, and so fires on a busy machine. */
#define SECONDS_FOR_ONE_INPUT 10
#define NUMBER_CHARACTERS "0123456789.-"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(guint8 *data, size_t size, size_t room);

static void give_up(G_GNUC_UNUSED int signal_number)
{
    abort();
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    signal(SIGPROF, give_up);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {SECONDS_FOR_ONE_INPUT}}, NULL);
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    g_autofree char *exact = g_memdup2(text->str, size + 1);
    bt_fuzz_one(exact, size);
    return 0;
}

/* Changing bytes seldom gets from an ordinary number to an awkward one, so half the mutations do just that.
 */
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed)
{
    static const char *const numbers[] = {
        "0",      "1",          "-1",          "2",          "3",
        "0.5",    "32",         "33",          "90",         "360",
        "1e-7",   "1e-15",      "1e-160",      "1e-300",     "5e-324",
        "1e9",    "1e15",       "-1e15",       "1e160",      "1e308",
        "-1e308", "2147483647", "-2147483648", "4294967296", "1.00000000001",
        "-0",
    };
    guint32 random = seed * 2654435761U;
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    size_t start = (random >> 12) % (size + 1);
    start += strcspn(text->str + start, NUMBER_CHARACTERS);
    size_t end = start + strspn(text->str + start, NUMBER_CHARACTERS);
    if (start == end || seed % 2)
        return LLVMFuzzerMutate(data, size, room);

    while (start > 0 && strchr(NUMBER_CHARACTERS, text->str[start - 1]))
        start--;
    g_string_erase(text, (gssize)start, (gssize)(end - start));
    g_string_insert(text, (gssize)start, numbers[seed / 2 % G_N_ELEMENTS(numbers)]);
    memcpy(data, text->str, MIN(text->len, room));
    return MIN(text->len, room);
}
