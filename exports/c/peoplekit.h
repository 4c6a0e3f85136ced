// The C API of People Kit. This file is generated from src/capi, so do not edit it.
//
// - A call that fails returns false or null, and changes nothing. pk_last_error then says why. No panic
//   or exception crosses this interface, and it never calls you back.
// - Text is UTF-8, and ends with a zero. Text that you are given belongs to the model or the world that
//   gave it, and lasts until that is freed, unless a function says otherwise.
// - A null pointer, or a number that stands for nothing, is an error. A pointer to what has been freed is
//   undefined behaviour.

#ifndef PEOPLEKIT_H
#define PEOPLEKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In place of the number of an individual, where there is none.
#define PK_NOBODY 4294967295

// Who decides what an individual does.
enum PkRole
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // They choose for themselves.
  PkRole_Mind,
  // They do only what they are told, but still see, feel and are acted on.
  PkRole_Player,
  // They are not there, but remember and are remembered.
  PkRole_Absent,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkRole PkRole;
#else
typedef uint32_t PkRole;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a body should be doing.
enum PkIntentKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Whatever you like.
  PkIntentKind_Idle,
  // Walking up to the other, until they are within so many metres.
  PkIntentKind_Approach,
  // Facing the other, and playing the clip.
  PkIntentKind_Perform,
  // Walking away from the other, until they are so many metres off.
  PkIntentKind_Leave,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkIntentKind PkIntentKind;
#else
typedef uint32_t PkIntentKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a body rests.
enum PkPosture
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Or walking.
  PkPosture_Standing,
  // On a seat, or on the ground.
  PkPosture_Sitting,
  // On the ground.
  PkPosture_Kneeling,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkPosture PkPosture;
#else
typedef uint32_t PkPosture;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of thing happened. More sorts may be added.
enum PkEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Someone has chosen to do an action to the other.
  PkEventKind_Choice,
  // They are near enough, and begin it.
  PkEventKind_Begin,
  // It is done, and takes effect.
  PkEventKind_Act,
  // It was interrupted, overruled or out of reach.
  PkEventKind_Dropped,
  // They set off away from the other, in fear.
  PkEventKind_Leave,
  // They now see the other somewhere else on their map.
  PkEventKind_View,
  // A feeling of theirs has changed.
  PkEventKind_Feeling,
  // They knock on a door. This and the next two need built-in bodies.
  PkEventKind_Knock,
  // They open a door.
  PkEventKind_Open,
  // They reach the place that they were going to.
  PkEventKind_Arrive,
  // They begin a handling. This and all below need built-in bodies too.
  PkEventKind_WorkBegin,
  // It is done.
  PkEventKind_Work,
  // It was broken off, or could not be done.
  PkEventKind_WorkDropped,
  // A thing has changed by itself. It is nobody's doing.
  PkEventKind_Change,
  // They can get no further with a step for now.
  PkEventKind_Stuck,
  // They have finished a task, or a step of one.
  PkEventKind_TaskDone,
  // They have given one up.
  PkEventKind_TaskFailed,
  // One of the townsfolk has got up, gone to bed, or begun or ended an errand.
  PkEventKind_Routine,
  // Someone has come to know of a rumour, from the other or at first hand.
  PkEventKind_Rumour,
  // A venue has opened or closed, the threat has changed, or a council has been called, has heard a speech or has ended.
  PkEventKind_Town,
  // One of a crowd shows their grievance in another way.
  PkEventKind_Stance,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkEventKind PkEventKind;
#else
typedef uint32_t PkEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a mission stands.
enum PkOutcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It is not over.
  PkOutcome_Open,
  // With a score that reaches the pass mark.
  PkOutcome_Passed,
  // With a score that does not.
  PkOutcome_Won,
  // Or given up.
  PkOutcome_Lost,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkOutcome PkOutcome;
#else
typedef uint32_t PkOutcome;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of thing the player of a mission can do. More sorts may be added.
enum PkOfferKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Walk up to someone, and talk from some distance.
  PkOfferKind_Talk,
  // Walk to a place.
  PkOfferKind_Go,
  // Raise a topic.
  PkOfferKind_Topic,
  // Say a line.
  PkOfferKind_Reply,
  // Do an action to the one who is being spoken to.
  PkOfferKind_Gesture,
  // Say what mood they are in.
  PkOfferKind_Guess,
  // End the conversation.
  PkOfferKind_Leave,
  // Give the companions a standing order.
  PkOfferKind_Order,
  // Ask the adviser.
  PkOfferKind_Ask,
  // End the mission.
  PkOfferKind_GiveUp,
  // Walk to a thing or to someone, and handle something.
  PkOfferKind_Handle,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkOfferKind PkOfferKind;
#else
typedef uint32_t PkOfferKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How an objective stands.
enum PkObjectiveStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Or, for a limit, not broken so far.
  PkObjectiveStatus_Open,
  // One that is about an opinion can be open again.
  PkObjectiveStatus_Done,
  // For good.
  PkObjectiveStatus_Failed,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkObjectiveStatus PkObjectiveStatus;
#else
typedef uint32_t PkObjectiveStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Who moves the bodies, and so decides who senses whom.
enum PkBodies
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // You do, and you say whom each individual senses.
  PkBodies_Engine,
  // People Kit does, among the scene's walls, exactly as in the preview. You draw them where they are.
  PkBodies_BuiltIn,
  // There are none, and everyone senses everything, as with `simulate --still`.
  PkBodies_Still,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkBodies PkBodies;
#else
typedef uint32_t PkBodies;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// One of the lists that a model has.
enum PkList
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  PkList_Persons,
  PkList_Actions,
  PkList_Scenes,
  PkList_Missions,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkList PkList;
#else
typedef uint32_t PkList;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What `pk_handle` does with its `thing`, `other` and `id`.
enum PkVerb
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Pick the thing up from wherever it is, someone's hands too.
  PkVerb_Take,
  // Put it down, from their hands or out of a container.
  PkVerb_Drop,
  // Put it in the other thing.
  PkVerb_Store,
  // Hand it to the other individual.
  PkVerb_Give,
  // Ask the other individual for an item of this id. The thing is offered for it, unless it is `PK_NOBODY`.
  PkVerb_Ask,
  // Do the process of this id, at the thing if it is done at one.
  PkVerb_Process,
  // Look in the thing.
  PkVerb_Look,
  // Break off whatever they are handling.
  PkVerb_Stop,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum PkVerb PkVerb;
#else
typedef uint32_t PkVerb;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A model that has been read. Several threads may use it at once.
typedef struct PkModel PkModel;

// One run of a model. Only one thread may use it at a time.
typedef struct PkWorld PkWorld;

// A Person, an action, a scene or a mission.
typedef struct PkEntry {
  const char *id;
  const char *name;
  // A Person's prefab or an action's clip, or else null.
  const char *asset;
} PkEntry;

// One individual, as another senses them.
typedef struct PkSense {
  // From the middle of one body to the middle of the other.
  double metres;
  uint32_t other;
  bool sees;
  bool hears;
} PkSense;

// Who someone is.
typedef struct PkIndividual {
  const char *id;
  // What the preview calls them.
  const char *name;
  const char *person;
  // Null if the model gives their Person none.
  const char *prefab;
  // In metres a second.
  double walking_speed;
  PkRole role;
} PkIndividual;

// What someone's body should be doing now.
typedef struct PkIntent {
  PkIntentKind kind;
  // Whom they approach, address or leave.
  uint32_t other;
  // The action and its animation. Both are null unless they approach or perform.
  const char *action;
  const char *clip;
  // How near to the other they want to be, or how far off.
  double metres;
  // The time at which an action will be done, or an approach given up.
  double ends;
} PkIntent;

// Where someone is on the ground, in metres. Seen from above, y is a quarter turn anticlockwise from x.
typedef struct PkBody {
  double x;
  double y;
  // Degrees anticlockwise from +x.
  double facing;
  // In metres a second.
  double speed;
  PkPosture posture;
} PkBody;

// Where one sees another. Each is from -1 to 1.
typedef struct PkView {
  double affinity;
  double dominance;
} PkView;

// Something that an individual could do.
typedef struct PkChoice {
  const char *action;
  double gain;
  uint32_t target;
} PkChoice;

// Something that happened.
typedef struct PkEvent {
  double time;
  // The action and its animation, or else null.
  const char *action;
  const char *clip;
  PkEventKind kind;
  // Who did it, or whose view or feeling changed.
  uint32_t who;
  // The target, or whom it is about.
  uint32_t other;
} PkEvent;

// How a mission stands.
typedef struct PkProgress {
  // The briefing or, once it is over, the words for how it ended.
  const char *text;
  // On the mission's clock, which stops while the player is choosing what to say.
  double seconds;
  PkOutcome outcome;
  // From 0 to 100, were it to end now.
  uint32_t score;
  uint32_t player;
  // Whom they are talking to.
  uint32_t partner;
  // How many there are. There are no offers while someone is speaking, and notes are only ever added.
  uint32_t offers;
  uint32_t notes;
  uint32_t objectives;
  // Whether the player is still walking, or someone is speaking.
  bool is_busy;
} PkProgress;

// Something that the player can do now.
typedef struct PkOffer {
  const char *label;
  // What the adviser would say against it, or else null.
  const char *warning;
  PkOfferKind kind;
  // Whom they would walk up to.
  uint32_t who;
} PkOffer;

// Something that has happened in a mission.
typedef struct PkNote {
  double time;
  // Null for what the player cannot know.
  const char *text;
  uint32_t speaker;
} PkNote;

// One that the player has been given.
typedef struct PkObjective {
  const char *text;
  PkObjectiveStatus status;
  bool is_optional;
} PkObjective;

// One thing, as it truly is now.
typedef struct PkThing {
  // The id of its kind, and what the preview calls that.
  const char *item;
  const char *name;
  // In metres. One that is held has the place of its holder.
  double x;
  double y;
  double height;
  // It keeps this through every change, and no other is ever given it.
  uint32_t number;
  // The thing that it is in or on, who carries it, and whose it is. Each may be `PK_NOBODY`.
  uint32_t inside;
  uint32_t bearer;
  uint32_t owner;
} PkThing;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library, such as "0.1.0".
const char *pk_version(void);

// Why the last call on this thread that failed did so. It lasts until the next that fails.
const char *pk_last_error(void);

// Reads a model file, or a Collada or glTF export.
struct PkModel *pk_model_open(const char *path);

// As `pk_model_open`, from a file's contents.
struct PkModel *pk_model_read(const uint8_t *bytes, size_t length);

// The worlds that were made from it go on working. Null is ignored.
void pk_model_free(struct PkModel *model);

// The length of a `PkList`.
uint32_t pk_model_count(const struct PkModel *model, uint32_t list);

// One entry of a `PkList`.
bool pk_model_entry(const struct PkModel *model,
                    uint32_t list,
                    uint32_t index,
                    struct PkEntry *entry);

// Starts with the individuals of a scene, or with nobody if that is null. `bodies` is a `PkBodies`.
struct PkWorld *pk_world_new(const struct PkModel *model,
                             const char *scene,
                             uint64_t seed,
                             uint32_t bodies);

// Null is ignored.
void pk_world_free(struct PkWorld *world);

// All that has changed since the start. The bytes are the world's, and last until it is saved again.
const uint8_t *pk_world_save(struct PkWorld *world,
                             size_t *length);

// A new world that goes on exactly from what `pk_world_save` gave.
struct PkWorld *pk_world_restore(const struct PkModel *model, const uint8_t *bytes, size_t length);

// Brings in a new individual of a Person, and gives their number. Built-in bodies allow none.
bool pk_add(struct PkWorld *world, const char *id, const char *person, uint32_t *who);

// `role` is a `PkRole`. One with a built-in body cannot be absent.
bool pk_set_role(struct PkWorld *world, uint32_t who, uint32_t role);

// With your own bodies, says whom someone senses, until you say otherwise.
bool pk_sense(struct PkWorld *world, uint32_t who, const struct PkSense *others, size_t count);

// With built-in bodies, stands someone on a spot. `facing` is in degrees anticlockwise from +x.
bool pk_place(struct PkWorld *world, uint32_t who, double x, double y, double facing);

// Has someone set about an action, in place of whatever they were doing.
bool pk_perform(struct PkWorld *world, uint32_t actor, const char *action, uint32_t target);

// Says that someone has just done an action. It takes effect at once, and never misses.
bool pk_report(struct PkWorld *world, uint32_t actor, const char *action, uint32_t target);

// Lets up to an hour pass. Minds move ten times a second, and time left over is kept for the next call.
bool pk_advance(struct PkWorld *world,
                double seconds);

// In seconds from the start, as of the last tick.
double pk_time(const struct PkWorld *world);

// How many individuals there are. They are numbered from 0, and keep their numbers.
uint32_t pk_count(const struct PkWorld *world);

// The number of the individual who has this id.
bool pk_find(struct PkWorld *world, const char *id, uint32_t *who);

bool pk_individual(struct PkWorld *world, uint32_t who, struct PkIndividual *individual);

bool pk_intent(struct PkWorld *world, uint32_t who, struct PkIntent *intent);

// Where a built-in body is now. Without those it is where the scene starts someone, and one who was
// added has none.
bool pk_body(struct PkWorld *world, uint32_t who, struct PkBody *body);

bool pk_view(struct PkWorld *world, uint32_t who, uint32_t other, struct PkView *view);

// "happiness", "sadness", "anger", "fear", "disgust", "surprise" or "trust", from 0 to 10. Only trust
// depends on `other`, which may otherwise be `PK_NOBODY`.
bool pk_feeling(struct PkWorld *world,
                uint32_t who,
                const char *feeling,
                uint32_t other,
                double *value);

// Writes the best of someone's options, up to `room` of them, and gives how many they have in all.
bool pk_options(struct PkWorld *world,
                uint32_t who,
                struct PkChoice *options,
                size_t room,
                size_t *count);

// How many things happened in the last call of `pk_advance`, and between it and the one before.
uint32_t pk_event_count(const struct PkWorld *world);

bool pk_event(struct PkWorld *world, uint32_t index, struct PkEvent *event);

// An event with all its figures and its cause, as a line of `simulate --log`. It lasts until the next
// call that gives JSON.
const char *pk_event_json(struct PkWorld *world,
                          uint32_t index);

// Starts a mission, with built-in bodies. `language` is the code of a translation, or null. The world is
// advanced, asked, saved and freed like any other, but is steered only by `pk_choose` and `pk_walk_to`.
struct PkWorld *pk_mission_new(const struct PkModel *model,
                               const char *mission,
                               uint64_t seed,
                               const char *language);

bool pk_progress(struct PkWorld *world, struct PkProgress *progress);

bool pk_offer(struct PkWorld *world, uint32_t index, struct PkOffer *offer);

// Takes up one of the offers, as they now are. It is seen through as time passes.
bool pk_choose(struct PkWorld *world, uint32_t index);

// Has the player find their way to a spot. It is refused while they owe someone a reply.
bool pk_walk_to(struct PkWorld *world, double x, double y);

bool pk_note(struct PkWorld *world, uint32_t index, struct PkNote *note);

bool pk_objective(struct PkWorld *world, uint32_t index, struct PkObjective *objective);

// The result and its turning points, as `play --review --json` prints them. It plays the mission many
// times over. It lasts until the next call that gives JSON.
const char *pk_review_json(struct PkWorld *world);

// Writes up to `room` of the things that there are, and gives how many there are in all.
bool pk_things(struct PkWorld *world, struct PkThing *things, size_t room, size_t *count);

// With built-in bodies, has someone walk there and do it. `verb` is a `PkVerb`, and what that does not use
// is ignored. It fails if it could not be done even by someone who stood there. Events tell what comes of it.
bool pk_handle(struct PkWorld *world,
               uint32_t who,
               uint32_t verb,
               uint32_t thing,
               uint32_t other,
               const char *id);

// With built-in bodies, gives someone a task, after those that they have.
bool pk_assign(struct PkWorld *world, uint32_t who, const char *task);

// Each of someone's tasks with its steps, as they see them now. It lasts until the next call that gives JSON.
const char *pk_tasks_json(struct PkWorld *world,
                          uint32_t who);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* PEOPLEKIT_H */
