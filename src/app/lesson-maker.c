#include "app/lesson-maker.h"

#include "explain/lessons.h"
#include "tools/explaining.h"
#include "tools/wording.h"

typedef struct {
    BtScene *scene;
    BtViews views;
    BtWorld *world;
} Job;

struct BtLessonMaker {
    BtEditor *editor;
    GCancellable *running; /* NULL while no job runs */
    bool is_stale;         /* something has changed since that job began */
    BtPlane plane;
    BtWorld *world;
};

static void make(BtLessonMaker *maker);

static void job_free(Job *job)
{
    bt_scene_unref(job->scene);
    g_clear_pointer(&job->world, bt_world_free);
    g_free(job);
}

static void make_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                           GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(GError) error = NULL;
    BtLesson *lesson = bt_lesson_of(bt_explain_topic(&job->views.explain), job->scene, &job->views, NULL,
                                    &job->world, cancellable, &error);
    if (!lesson) {
        lesson = bt_lesson_new();
        bt_error_reword(error, &bt_explain_schema);
        bt_lesson_add_note(lesson, NULL, g_strdup(error->message));
    }
    g_task_return_pointer(task, lesson, (GDestroyNotify)bt_lesson_free);
}

static void on_made(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(BtLesson) lesson = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!lesson)
        return; /* cancelled, and the maker may be gone */

    BtLessonMaker *maker = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_object(&maker->running);
    maker->world = g_steal_pointer(&job->world);
    if (bt_explain_topic(&job->views.explain) == bt_editor_topic(maker->editor))
        bt_editor_set_lesson(maker->editor, g_steal_pointer(&lesson));
    if (maker->is_stale)
        make(maker);
}

static void stop(BtLessonMaker *maker)
{
    g_cancellable_cancel(maker->running);
    g_clear_object(&maker->running);
    g_clear_pointer(&maker->world, bt_world_free);
}

static void start_job(BtLessonMaker *maker)
{
    Job *job = g_new(Job, 1);
    *job = (Job){bt_scene_ref(maker->editor->scene), maker->editor->views, g_steal_pointer(&maker->world)};
    maker->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, maker->running, on_made, maker);
    g_task_set_task_data(task, job, (GDestroyNotify)job_free);
    g_task_run_in_thread(task, make_in_thread);
}

static BtLesson *splines_lesson(const BtEditor *editor)
{
    g_autoptr(GArray) specimens = g_array_new(FALSE, FALSE, sizeof(BtSpecimen));
    for (int i = 0; i < bt_selection_count(editor->selection) && specimens->len < BT_MOST_SHOWN_SPECIMENS;
         i++) {
        const BtSelected *selected = bt_selection_get(editor->selection, i);
        const BtItem *item = bt_scene_find(editor->scene, selected->id);
        if (item)
            bt_specimens_add(specimens, editor->scene, item, selected->points);
    }
    g_array_set_size(specimens, MIN(specimens->len, BT_MOST_SHOWN_SPECIMENS));
    return bt_splines_lesson(specimens, &editor->views.explain);
}

static void make(BtLessonMaker *maker)
{
    BtTopic topic = bt_editor_topic(maker->editor);
    maker->plane = maker->editor->views.plane;
    maker->is_stale = maker->running;
    if (topic == BT_TOPIC_NONE || topic == BT_TOPIC_SPLINES) {
        stop(maker);
        bt_editor_set_lesson(maker->editor, topic == BT_TOPIC_SPLINES ? splines_lesson(maker->editor) : NULL);
    } else if (!maker->running) {
        start_job(maker);
    }
}

void bt_lesson_maker_follow(BtLessonMaker *maker, BtChange change)
{
    BtChange causes = BT_CHANGED_SCENE | BT_CHANGED_EXPLAIN |
                      (bt_editor_topic(maker->editor) == BT_TOPIC_SPLINES ? BT_CHANGED_SELECTION : 0);
    if (change & causes || maker->plane != maker->editor->views.plane)
        make(maker);
}

BtLessonMaker *bt_lesson_maker_new(BtEditor *editor)
{
    BtLessonMaker *maker = g_new0(BtLessonMaker, 1);
    maker->editor = editor;
    return maker;
}

void bt_lesson_maker_free(BtLessonMaker *maker)
{
    stop(maker);
    g_free(maker);
}
