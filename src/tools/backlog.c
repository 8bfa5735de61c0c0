#include "tools/backlog.h"

#include <glib/gi18n-lib.h>

#include "model/stoppable-scene.h"
#include "tools/errand.h"
#include "tools/tool.h"
#include "tools/wording.h"

/* After a step of a drag that took less, the next does without a worker. */
#define QUICK_MICROSECONDS 30000

typedef enum {
    WISH_NONE,
    WISH_PREVIEW,
    WISH_PREPARE,
    WISH_COMMIT,
    WISH_UNDO,
    WISH_REDO,
} WishKind;

/* A call to apply to a scene, or else a document to evaluate after it. */
typedef struct {
    BtScene *scene;
    BtOpCall call;
    BtDocument *document;
} Question;

typedef struct {
    Question question;
    BtOutcome *outcome;
    GError *error;
    BtScene *evaluated;
    gint64 microseconds;
} Answer;

typedef struct {
    BtErrand errand;
    BtEditor *editor;
    BtWatch watch;
    Answer answer;
} Work;

typedef struct {
    WishKind kind;
    Question question;
    char *merge_key;
} Wish;

struct BtBacklog {
    int patience;
    Wish wish;
    BtErrand *work;
    bool work_is_unwanted; /* the previews that it was one of have ended */
    Answer last;
    const BtOperation *quick; /* whose last preview was, on the committed scene */
};

static Question question_copy(const Question *question)
{
    const BtOpCall *call = &question->call;
    return (Question){bt_scene_ref(question->scene),
                      {call->operation, call->args ? bt_record_copy(call->args) : NULL, call->label},
                      question->document ? bt_document_ref(question->document) : NULL};
}

static void question_clear(Question *question)
{
    g_clear_pointer(&question->scene, bt_scene_unref);
    g_clear_pointer(&question->call.args, bt_record_unref);
    g_clear_pointer(&question->document, bt_document_unref);
}

static bool question_equal(const Question *a, const Question *b)
{
    return a->scene == b->scene && a->document == b->document &&
           (a->document ||
            (a->call.operation == b->call.operation && bt_record_equal(a->call.args, b->call.args)));
}

static void answer_clear(Answer *answer)
{
    question_clear(&answer->question);
    g_clear_pointer(&answer->outcome, bt_outcome_free);
    g_clear_pointer(&answer->evaluated, bt_scene_unref);
    g_clear_error(&answer->error);
}

static void wish_clear(Wish *wish)
{
    question_clear(&wish->question);
    g_free(wish->merge_key);
    *wish = (Wish){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wish, wish_clear)

BtBacklog *bt_backlog_new(void)
{
    BtBacklog *backlog = g_new0(BtBacklog, 1);
    backlog->patience = G_MAXINT;
    return backlog;
}

static void abandon_work(BtBacklog *backlog)
{
    if (backlog->work)
        g_cancellable_cancel(((Work *)backlog->work)->watch.cancellable);
    bt_errand_abandon(&backlog->work);
}

void bt_backlog_forget(BtBacklog *backlog)
{
    wish_clear(&backlog->wish);
    abandon_work(backlog);
    answer_clear(&backlog->last);
    backlog->quick = NULL;
}

void bt_backlog_free(BtBacklog *backlog)
{
    bt_backlog_forget(backlog);
    g_free(backlog);
}

void bt_editor_set_patience(BtEditor *editor, int patience)
{
    editor->backlog->patience = patience;
}

int bt_editor_patience(const BtEditor *editor)
{
    return editor->backlog->patience;
}

static BtOutcome *outcome_copy(const BtOutcome *outcome)
{
    BtOutcome copy = {bt_scene_ref(outcome->scene), g_ptr_array_ref(outcome->created),
                      g_strdup(outcome->note), g_ptr_array_ref(outcome->warnings)};
    return g_memdup2(&copy, sizeof copy);
}

BtOutcome *bt_backlog_apply(BtEditor *editor, const BtOpCall *call, GError **error)
{
    const Answer *last = &editor->backlog->last;
    BtOutcome *outcome = NULL;
    if (!question_equal(&last->question, &(Question){editor->committed, *call}))
        outcome = bt_operation_apply(call->operation, editor->committed, call->args, error);
    else if (last->outcome)
        outcome = outcome_copy(last->outcome);
    else
        g_propagate_error(error, g_error_copy(last->error));
    if (!outcome && error)
        bt_error_reword_for_call(*error, call, editor->committed->document);
    return outcome;
}

BtScene *bt_backlog_evaluate(BtEditor *editor, const BtDocument *document)
{
    return bt_scene_new(document, editor->backlog->last.evaluated ?: editor->committed);
}

static void find_answer(BtErrand *errand)
{
    Answer *answer = &((Work *)errand)->answer;
    BtWatch *watch = &((Work *)errand)->watch;
    const Question *question = &answer->question;
    gint64 start = g_get_monotonic_time();
    if (question->document)
        answer->evaluated = bt_scene_new_unless(question->document, question->scene, watch->cancellable);
    else
        answer->outcome = bt_operation_apply_watched(question->call.operation, question->scene,
                                                     question->call.args, watch, &answer->error);
    answer->microseconds = g_get_monotonic_time() - start;
}

static void show_last(BtEditor *editor)
{
    BtBacklog *backlog = editor->backlog;
    const BtOpCall *call = &backlog->last.question.call;
    backlog->quick = backlog->last.microseconds < QUICK_MICROSECONDS ? call->operation : NULL;
    G_GNUC_UNUSED g_autoptr(BtOutcome) outcome = bt_editor_preview(editor, call, NULL);
}

static void refresh_form(BtTool *tool)
{
    if (tool->busy && tool->class->options_changed)
        tool->class->options_changed(tool);
}

static void fulfil(BtEditor *editor, bool is_late)
{
    g_auto(Wish) wish = editor->backlog->wish;
    editor->backlog->wish = (Wish){0};
    if (wish.kind == WISH_PREVIEW)
        show_last(editor);
    else if (wish.kind == WISH_COMMIT)
        bt_editor_commit(editor, &wish.question.call, wish.merge_key);
    else if (wish.kind == WISH_UNDO)
        bt_editor_undo(editor);
    else if (wish.kind == WISH_REDO)
        bt_editor_redo(editor);
    else if (is_late)
        refresh_form(editor->tool);
}

static void pursue(BtEditor *editor, bool is_late);

static void take_answer(BtErrand *errand)
{
    Work *work = (Work *)errand;
    BtEditor *editor = work->editor;
    BtBacklog *backlog = editor->backlog;
    answer_clear(&backlog->last);
    backlog->last = work->answer;
    work->answer = (Answer){0};
    /* A slow drag shows every step that it gets. */
    if (backlog->wish.kind == WISH_PREVIEW && backlog->last.outcome &&
        !question_equal(&backlog->last.question, &backlog->wish.question))
        show_last(editor);
    pursue(editor, errand->is_late);
    if (errand->is_late)
        bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

static void work_clear(BtErrand *errand)
{
    answer_clear(&((Work *)errand)->answer);
    g_object_unref(((Work *)errand)->watch.cancellable);
}

static void pursue(BtEditor *editor, bool is_late)
{
    static const BtErrandClass work_class = {sizeof(Work), find_answer, take_answer, work_clear};
    BtBacklog *backlog = editor->backlog;
    const Question *question = &backlog->wish.question;
    if (backlog->wish.kind == WISH_NONE)
        return;
    if (question_equal(&backlog->last.question, question)) {
        abandon_work(backlog);
        fulfil(editor, is_late);
        return;
    }
    /* One object cannot be interrupted. Waiting for it keeps a drag from starting a thread for each step.
     */
    bool is_last_of_run = bt_editor_awaits_commit(editor) && !backlog->wish.merge_key;
    bool is_in_the_way = backlog->work && (backlog->work_is_unwanted || is_last_of_run) &&
                         !question_equal(&((Work *)backlog->work)->answer.question, question);
    if (is_in_the_way)
        abandon_work(backlog);
    backlog->work_is_unwanted = false;
    if (backlog->work)
        return;
    Work *work = (Work *)bt_errand_new(&work_class);
    work->editor = editor;
    work->watch.cancellable = g_cancellable_new();
    work->answer.question = question_copy(question);

    bt_errand_run(&work->errand, &backlog->work, is_late ? 0 : backlog->patience);
}

static void wish_for(BtEditor *editor, WishKind kind, Question question, const char *merge_key)
{
    Wish *wish = &editor->backlog->wish;
    bool was_waiting = wish->kind != WISH_NONE;
    question.scene = editor->committed;
    Wish next = {kind, question_copy(&question), g_strdup(merge_key)};
    wish_clear(wish);
    *wish = next;
    pursue(editor, false);
    if (was_waiting != (wish->kind != WISH_NONE))
        bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

void bt_editor_preview_soon(BtEditor *editor, const BtOpCall *call)
{
    BtBacklog *backlog = editor->backlog;
    if (bt_editor_awaits_commit(editor))
        return;
    if (backlog->quick != call->operation || backlog->work) {
        wish_for(editor, WISH_PREVIEW, (Question){.call = *call}, NULL);
        return;
    }
    gint64 start = g_get_monotonic_time();
    G_GNUC_UNUSED g_autoptr(BtOutcome) outcome = bt_editor_preview(editor, call, NULL);
    if (g_get_monotonic_time() - start >= QUICK_MICROSECONDS)
        backlog->quick = NULL;
}

bool bt_editor_prepare(BtEditor *editor, const BtOpCall *call)
{
    if (!bt_editor_awaits_commit(editor))
        wish_for(editor, WISH_PREPARE, (Question){.call = *call}, NULL);
    return editor->backlog->wish.kind == WISH_NONE;
}

void bt_editor_preview_when_ready(BtEditor *editor, const BtOpCall *call, GError **error)
{
    G_GNUC_UNUSED g_autoptr(BtOutcome) outcome =
        bt_editor_prepare(editor, call) ? bt_editor_preview(editor, call, error) : NULL;
}

void bt_editor_commit_soon(BtEditor *editor, const BtOpCall *call, const char *merge_key)
{
    /* The steps of a run each set the same field, so the latest stands for them all. */
    if (!merge_key || g_strcmp0(merge_key, editor->backlog->wish.merge_key) != 0)
        bt_editor_catch_up(editor);
    wish_for(editor, WISH_COMMIT, (Question){.call = *call}, merge_key);
}

static void travel(BtEditor *editor, WishKind kind)
{
    bool (*go)(BtHistory *) = kind == WISH_UNDO ? bt_history_undo : bt_history_redo,
                         (*come_back)(BtHistory *) = kind == WISH_UNDO ? bt_history_redo : bt_history_undo;
    bt_editor_catch_up(editor);
    if (!go(editor->history))
        return;
    g_autoptr(BtDocument) document = bt_document_ref(bt_history_current(editor->history));
    come_back(editor->history);
    wish_for(editor, kind, (Question){.document = document}, NULL);
}

void bt_editor_undo_soon(BtEditor *editor)
{
    if (editor->backlog->wish.kind == WISH_COMMIT)
        bt_editor_give_up(editor);
    else if (editor->tool->busy)
        bt_editor_undo(editor);
    else
        travel(editor, WISH_UNDO);
}

void bt_editor_redo_soon(BtEditor *editor)
{
    if (!editor->tool->busy)
        travel(editor, WISH_REDO);
}

const char *bt_editor_awaited(const BtEditor *editor)
{
    const Wish *wish = &editor->backlog->wish;
    return wish->kind == WISH_NONE   ? NULL
           : wish->kind == WISH_UNDO ? _("Undo")
           : wish->kind == WISH_REDO ? _("Redo")
                                     : _(bt_op_call_label(&wish->question.call));
}

bool bt_editor_awaits_commit(const BtEditor *editor)
{
    return editor->backlog->wish.kind >= WISH_COMMIT;
}

void bt_editor_catch_up(BtEditor *editor)
{
    while (bt_editor_awaits_commit(editor))
        bt_errand_finish(&editor->backlog->work);
}

void bt_backlog_end_preview(BtBacklog *backlog)
{
    if (backlog->wish.kind >= WISH_COMMIT)
        return;
    wish_clear(&backlog->wish);
    backlog->work_is_unwanted = true;
}

void bt_editor_give_up(BtEditor *editor)
{
    if (!bt_editor_awaited(editor))
        return;
    bt_backlog_forget(editor->backlog);
    if (editor->tool->busy)
        editor->tool->class->key_press(editor->tool, BT_KEY_ESCAPE);
    bt_editor_end_preview(editor);
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}
