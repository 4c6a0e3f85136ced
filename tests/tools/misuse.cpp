// Calls every function of the C API, wrongly and rightly. Its arguments are the camp's model file and
// the clinic's.

#include "peoplekit.h"

#include <cassert>
#include <cmath>
#include <cstring>
#include <string>

#define REFUSED(call, words) assert(!(call) && std::strstr(pk_last_error(), words))

static void models(const PkModel *model) {
    PkEntry entry;
    REFUSED(pk_model_open(nullptr), "path");
    REFUSED(pk_model_open("\xff"), "UTF-8");
    REFUSED(pk_model_read(nullptr, 9), "bytes");
    REFUSED(pk_model_read(reinterpret_cast<const uint8_t *>("<a>"), 3), "model");
    REFUSED(pk_model_entry(nullptr, PkList_Scenes, 0, &entry), "model");
    REFUSED(pk_model_entry(model, 9, 0, &entry), "list");
    REFUSED(pk_model_entry(model, PkList_Scenes, pk_model_count(model, PkList_Scenes), &entry), "index");
    REFUSED(pk_model_entry(model, PkList_Scenes, 0, nullptr), "entry");
    REFUSED(pk_world_new(nullptr, "meeting", 1, PkBodies_Engine), "model");
    REFUSED(pk_world_new(model, "meeting", 1, 9), "bodies");
    REFUSED(pk_world_restore(model, nullptr, 0), "damaged");
    assert(pk_model_count(nullptr, 0) == 0 && pk_model_count(model, 9) == 0);
    assert(pk_model_entry(model, PkList_Actions, 1, &entry) && entry.name == std::string("Shake hands"));
}

// `who` is nobody, or else the world is null.
static void nobody(PkWorld *world, uint32_t who, const char *words) {
    PkIndividual individual;
    PkIntent intent;
    PkBody body;
    PkView view;
    double value;
    size_t count;
    REFUSED(pk_set_role(world, who, PkRole_Player), words);
    REFUSED(pk_place(world, who, 0, 0, 0), words);
    REFUSED(pk_perform(world, 0, "greet", who), words);
    REFUSED(pk_report(world, who, "greet", 0), words);
    REFUSED(pk_individual(world, who, &individual), words);
    REFUSED(pk_intent(world, who, &intent), words);
    REFUSED(pk_body(world, who, &body), words);
    REFUSED(pk_view(world, 0, who, &view), words);
    REFUSED(pk_feeling(world, 0, "trust", who, &value), words);
    REFUSED(pk_options(world, who, nullptr, 0, &count), words);
}

static void worlds(PkWorld *world) {
    PkEvent event;
    PkChoice best;
    PkBody body;
    uint32_t who;
    size_t count;
    double value;
    REFUSED(pk_advance(nullptr, 1), "world");
    REFUSED(pk_advance(world, NAN), "seconds");
    REFUSED(pk_add(world, nullptr, "marine", &who), "id");
    REFUSED(pk_find(world, "marine", nullptr), "answer");
    REFUSED(pk_sense(world, 0, nullptr, 2), "others");
    REFUSED(pk_set_role(world, 0, 9), "role");
    REFUSED(pk_feeling(world, 0, "envy", PK_NOBODY, &value), "envy");
    REFUSED(pk_options(world, 0, nullptr, 2, &count), "options");
    REFUSED(pk_world_save(world, nullptr), "length");
    REFUSED(pk_event(world, pk_event_count(world), &event), "index");
    REFUSED(pk_event_json(world, 0), "index");
    assert(pk_time(nullptr) == 0 && pk_count(nullptr) == 0 && pk_event_count(nullptr) == 0);
    assert(pk_options(world, 0, &best, 1, &count) && count > 1 && best.gain > 0);
    assert(pk_feeling(world, 0, "anger", PK_NOBODY, &value));
    assert(pk_place(world, 3, 8, 9, 90) && pk_body(world, 3, &body) && body.x == 8 && body.y == 9);
}

static void missions(const PkModel *model, PkWorld *plain) {
    PkProgress progress;
    PkOffer offer;
    PkNote note;
    PkObjective objective;
    REFUSED(pk_mission_new(model, nullptr, 1, nullptr), "mission");
    REFUSED(pk_mission_new(model, "admission", 1, "sw"), "translation");
    REFUSED(pk_progress(plain, &progress), "not of a mission");
    REFUSED(pk_review_json(nullptr), "world");
    PkWorld *world = pk_mission_new(model, "admission", 1, nullptr);
    assert(pk_progress(world, &progress) && progress.outcome == PkOutcome_Open && progress.partner == PK_NOBODY);
    REFUSED(pk_offer(world, progress.offers, &offer), "index");
    REFUSED(pk_note(world, progress.notes, &note), "index");
    REFUSED(pk_objective(world, progress.objectives, &objective), "index");
    REFUSED(pk_choose(world, progress.offers), "no offer");
    REFUSED(pk_walk_to(world, NAN, 0), "to");
    REFUSED(pk_place(world, 0, 0, 0, 0), "only through its offers");
    assert(pk_offer(world, 0, &offer) && offer.kind == PkOfferKind_Talk && pk_choose(world, 0) && pk_advance(world, 20));
    assert(pk_progress(world, &progress) && progress.partner == offer.who && !progress.is_busy);
    assert(pk_note(world, 1, &note) && note.speaker == offer.who && std::strstr(note.text, "Thank goodness"));
    assert(pk_choose(world, progress.offers - 1) && pk_progress(world, &progress) && progress.outcome == PkOutcome_Lost);
    assert(std::strstr(pk_review_json(world), "turning_points"));
    pk_world_free(world);
}

static void work(PkWorld *world) {
    PkThing things[2];
    size_t count;
    REFUSED(pk_things(nullptr, things, 2, &count), "world");
    REFUSED(pk_things(world, nullptr, 2, &count), "things");
    assert(pk_things(world, things, 2, &count) && count == 3 && things[1].item == std::string("jar"));
    assert(things[1].height == 0.7 && things[1].owner == 0 && things[1].bearer == PK_NOBODY);
    REFUSED(pk_handle(world, 0, 99, 0, 0, nullptr), "verb");
    REFUSED(pk_handle(world, 9, PkVerb_Take, 2, 0, nullptr), "no individual");
    REFUSED(pk_handle(world, 0, PkVerb_Process, 0, 0, nullptr), "id");
    REFUSED(pk_handle(world, 0, PkVerb_Take, 1, 0, nullptr), "cannot be picked up");
    REFUSED(pk_assign(world, 1, "dig"), "dig");
    REFUSED(pk_tasks_json(world, 9), "no individual");
    assert(pk_handle(world, 1, PkVerb_Take, 2, 0, nullptr) && pk_assign(world, 1, "draw-water") && pk_advance(world, 1));
    assert(std::strstr(pk_tasks_json(world, 1), "draw-water"));
    pk_world_free(world);
}

int main(int, char **arguments) {
    PkModel *model = pk_model_open(arguments[1]);
    PkWorld *world = pk_world_new(model, "argument", 1, PkBodies_BuiltIn);
    assert(world && std::strchr(pk_version(), '.'));
    models(model);
    work(pk_world_new(model, "water", 1, PkBodies_BuiltIn));
    pk_model_free(model);
    nobody(nullptr, 1, "world");
    nobody(world, 4, "no individual");
    nobody(world, PK_NOBODY, "no individual");
    worlds(world);
    model = pk_model_open(arguments[2]);
    missions(model, world);
    pk_model_free(model);
    pk_world_free(world);
    pk_world_free(nullptr);
    pk_model_free(nullptr);
}
