#include "model/history.h"

typedef struct {
    BtDocument *document;
    char *label; /* of the step that led here */
} State;

struct BtHistory {
    GArray *states;
    guint cursor;
    BtDocument *saved; /* may be NULL */
};

static void state_clear(State *state)
{
    bt_document_unref(state->document);
    g_free(state->label);
}

static State *state_at(const BtHistory *history, guint index)
{
    return &g_array_index(history->states, State, index);
}

static bool can_redo(const BtHistory *history)
{
    return history->cursor + 1 < history->states->len;
}

BtHistory *bt_history_new(const BtDocument *document)
{
    BtHistory *history = g_new0(BtHistory, 1);
    history->states = g_array_new(FALSE, FALSE, sizeof(State));
    g_array_set_clear_func(history->states, (GDestroyNotify)state_clear);
    State first = {bt_document_ref(document), NULL};
    g_array_append_val(history->states, first);
    bt_history_mark_saved(history, document);
    return history;
}

void bt_history_free(BtHistory *history)
{
    g_array_unref(history->states);
    g_clear_pointer(&history->saved, bt_document_unref);
    g_free(history);
}

const BtDocument *bt_history_current(const BtHistory *history)
{
    return state_at(history, history->cursor)->document;
}

/* Makes the state at `index` the current one and the last. */
static void end_with(BtHistory *history, guint index, const BtDocument *document, const char *label)
{
    State state = {bt_document_ref(document), g_strdup(label)};
    g_array_set_size(history->states, index);
    g_array_append_val(history->states, state);
    history->cursor = index;
}

void bt_history_push(BtHistory *history, const BtDocument *document, const char *label)
{
    end_with(history, history->cursor + 1, document, label);
}

void bt_history_amend(BtHistory *history, const BtDocument *document)
{
    g_assert(history->cursor > 0);
    end_with(history, history->cursor, document, bt_history_undo_label(history));
}

const char *bt_history_undo_label(const BtHistory *history)
{
    return state_at(history, history->cursor)->label;
}

const char *bt_history_redo_label(const BtHistory *history)
{
    return can_redo(history) ? state_at(history, history->cursor + 1)->label : NULL;
}

bool bt_history_undo(BtHistory *history)
{
    if (history->cursor == 0)
        return false;
    history->cursor--;
    return true;
}

bool bt_history_redo(BtHistory *history)
{
    if (!can_redo(history))
        return false;
    history->cursor++;
    return true;
}

void bt_history_mark_saved(BtHistory *history, const BtDocument *saved)
{
    BtDocument *kept = saved ? bt_document_ref(saved) : NULL;
    g_clear_pointer(&history->saved, bt_document_unref);
    history->saved = kept;
}

bool bt_history_is_modified(const BtHistory *history)
{
    return bt_history_current(history) != history->saved;
}
