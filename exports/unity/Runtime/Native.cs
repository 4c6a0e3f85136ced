using System;
using System.Runtime.InteropServices;
using System.Text;

// Only the library assigns the fields of its structures.
#pragma warning disable 649

namespace PeopleKit
{
    /// <summary>What peoplekit.h declares. An individual's number is signed here, so that nobody is -1.</summary>
    static class Native
    {
        const string Library = "peoplekit";
        const CallingConvention C = CallingConvention.Cdecl;
        const UnmanagedType Bool = UnmanagedType.U1;

        internal struct RawEntry { public IntPtr Id, Name, Asset; }
        internal struct RawIndividual { public IntPtr Id, Name, Person, Prefab; public double Speed; public Role Role; }
        internal struct RawIntent
        {
            public IntentKind Kind; public int Other; public IntPtr Action, Clip; public double Metres, Ends;
        }
        internal struct RawChoice { public IntPtr Action; public double Gain; public int Target; }
        internal struct RawEvent
        {
            public double Time; public IntPtr Action, Clip; public EventKind Kind; public int Who, Other;
        }
        internal struct RawProgress
        {
            public IntPtr Text; public double Seconds; public Outcome Outcome;
            public int Score, Player, Partner, Offers, Notes, Objectives; public byte IsBusy;
        }
        internal struct RawOffer { public IntPtr Label, Warning; public OfferKind Kind; public int Who; }
        internal struct RawNote { public double Time; public IntPtr Text; public int Speaker; }
        internal struct RawObjective { public IntPtr Text; public ObjectiveStatus Status; public byte IsOptional; }
        internal struct RawThing
        {
            public IntPtr Item, Name; public double X, Y, Height; public int Number, Inside, Bearer, Owner;
        }
        internal enum Verb : uint { Take, Drop, Store, Give, Ask, Process, Look, Stop }

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pk_version();
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pk_last_error();
        [DllImport(Library, CallingConvention = C)]
        internal static extern Model pk_model_open(byte[] path);
        [DllImport(Library, CallingConvention = C)]
        internal static extern Model pk_model_read(byte[] bytes, UIntPtr length);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void pk_model_free(IntPtr model);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int pk_model_count(Model model, uint list);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_model_entry(Model model, uint list, int index, out RawEntry entry);
        [DllImport(Library, CallingConvention = C)]
        internal static extern World pk_world_new(Model model, byte[] scene, ulong seed, Bodies bodies);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void pk_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pk_world_save(World world, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)]
        internal static extern World pk_world_restore(Model model, byte[] bytes, UIntPtr length);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_add(World world, byte[] id, byte[] person, out int who);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_set_role(World world, int who, Role role);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_sense(World world, int who, Sense[] others, UIntPtr count);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_place(World world, int who, double x, double y, double facing);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_perform(World world, int actor, byte[] action, int target);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_report(World world, int actor, byte[] action, int target);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_advance(World world, double seconds);
        [DllImport(Library, CallingConvention = C)]
        internal static extern double pk_time(World world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int pk_count(World world);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_find(World world, byte[] id, out int who);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_individual(World world, int who, out RawIndividual individual);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_intent(World world, int who, out RawIntent intent);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_body(World world, int who, out Body body);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_view(World world, int who, int other, out View view);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_feeling(World world, int who, byte[] feeling, int other, out double value);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_options(World world, int who, [Out] RawChoice[] options, UIntPtr room, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int pk_event_count(World world);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_event(World world, int index, out RawEvent happening);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pk_event_json(World world, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern World pk_mission_new(Model model, byte[] mission, ulong seed, byte[] language);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_progress(World world, out RawProgress progress);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_offer(World world, int index, out RawOffer offer);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_choose(World world, int index);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_walk_to(World world, double x, double y);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_note(World world, int index, out RawNote note);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_objective(World world, int index, out RawObjective objective);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pk_review_json(World world);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_things(World world, [Out] RawThing[] things, UIntPtr room, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_handle(World world, int who, Verb verb, int thing, int other, byte[] id);
        [DllImport(Library, CallingConvention = C)] [return: MarshalAs(Bool)]
        internal static extern bool pk_assign(World world, int who, byte[] task);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pk_tasks_json(World world, int who);

        internal static void Check(bool isFine)
        {
            if (!isFine) throw new PeopleKitException(Text(pk_last_error()));
        }

        internal static T Checked<T>(T handle) where T : SafeHandle
        {
            Check(!handle.IsInvalid);
            return handle;
        }

        internal static byte[] Bytes(string text)
        {
            return text == null ? null : Encoding.UTF8.GetBytes(text + "\0");
        }

        internal static string Text(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            return Encoding.UTF8.GetString(Copy(text, length));
        }

        internal static byte[] Copy(IntPtr start, int length)
        {
            var bytes = new byte[length];
            Marshal.Copy(start, bytes, 0, length);
            return bytes;
        }
    }
}
