using System;
using static PeopleKit.Native;

namespace PeopleKit
{
    /// <summary>A mission that is won is passed if its score reaches the pass mark.</summary>
    public enum Outcome : uint { Open, Passed, Won, Lost }

    public enum ObjectiveStatus : uint { Open, Done, Failed }

    /// <summary>More kinds may be added.</summary>
    public enum OfferKind : uint { Talk, Go, Topic, Reply, Gesture, Guess, Leave, Order, Ask, GiveUp, Handle }

    /// <summary>How a mission stands.</summary>
    public struct Progress
    {
        /// <summary>The briefing or, once it is over, the words for how it ended.</summary>
        public string Text;
        /// <summary>On the mission's clock, which stops while the player is choosing what to say.</summary>
        public double Seconds;
        public Outcome Outcome;
        /// <summary>From 0 to 100, were it to end now.</summary>
        public int Score;
        /// <summary>Who is played, and whom they are talking to or else <see cref="World.Nobody"/>.</summary>
        public int Player, Partner;
        /// <summary>Whether the player is still walking, or someone is speaking.</summary>
        public bool IsBusy;
    }

    /// <summary>Something that the player can do now.</summary>
    public struct Offer
    {
        public OfferKind Kind;
        /// <summary>The warning is what the adviser would say against it, or else null.</summary>
        public string Label, Warning;
        /// <summary>Whom they would walk up to.</summary>
        public int Who;
    }

    /// <summary>Something that has happened in a mission. Its text is null if the player cannot know of it.</summary>
    public struct Note
    {
        public double Time;
        public string Text;
        public int Speaker;
    }

    public struct Objective
    {
        public string Text;
        public ObjectiveStatus Status;
        public bool IsOptional;
    }

    public sealed partial class World
    {
        /// <summary>Starts a mission, with built-in bodies. It is steered only by Choose and WalkTo.</summary>
        public static World StartMission(Model model, string mission, ulong seed, string language = null) =>
            Checked(pk_mission_new(model, Bytes(mission), seed, Bytes(language)));

        public Progress Progress()
        {
            RawProgress raw = Standing();
            return new Progress
            {
                Text = Known(raw.Text), Seconds = raw.Seconds, Outcome = raw.Outcome, Score = raw.Score,
                Player = raw.Player, Partner = raw.Partner, IsBusy = raw.IsBusy != 0,
            };
        }

        /// <summary>There are none while someone is speaking.</summary>
        public Offer[] Offers() => Each(0, Standing().Offers, index =>
        {
            RawOffer raw;
            Check(pk_offer(this, index, out raw));
            return new Offer { Kind = raw.Kind, Label = Known(raw.Label), Warning = Known(raw.Warning), Who = raw.Who };
        });

        /// <summary>Takes up one of the offers, as they now are. It is seen through as time passes.</summary>
        public void Choose(int index) => Check(pk_choose(this, index));

        /// <summary>Has the player find their way to a spot. It is refused while they owe someone a reply.</summary>
        public void WalkTo(double x, double y) => Check(pk_walk_to(this, x, y));

        /// <summary>All that has happened, from this place on. Notes are only ever added.</summary>
        public Note[] Notes(int from = 0) => Each(from, Standing().Notes, index =>
        {
            RawNote raw;
            Check(pk_note(this, index, out raw));
            return new Note { Time = raw.Time, Text = Known(raw.Text), Speaker = raw.Speaker };
        });

        /// <summary>Those that the player has been given.</summary>
        public Objective[] Objectives() => Each(0, Standing().Objectives, index =>
        {
            RawObjective raw;
            Check(pk_objective(this, index, out raw));
            return new Objective { Text = Known(raw.Text), Status = raw.Status, IsOptional = raw.IsOptional != 0 };
        });

        /// <summary>The result and its turning points. It plays the mission many times over.</summary>
        public string ReviewAsJson()
        {
            string json = Text(pk_review_json(this));
            GC.KeepAlive(this);
            Check(json != null);
            return json;
        }

        RawProgress Standing()
        {
            RawProgress raw;
            Check(pk_progress(this, out raw));
            return raw;
        }

        static T[] Each<T>(int from, int until, Func<int, T> read)
        {
            var all = new T[Math.Max(0, until - from)];
            for (int index = 0; index < all.Length; index++) all[index] = read(from + index);
            return all;
        }
    }
}
