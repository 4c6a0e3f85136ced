// Plays a mission as text. Each line of the input is the number of an offer, or its label. At the end
// it prints the review as JSON.
//
//   Mission.exe MODEL MISSION SEED

using System;
using System.Text;
using PeopleKit;

static class Mission
{
    static int Main(string[] arguments)
    {
        ulong seed;
        if (arguments.Length != 3 || !ulong.TryParse(arguments[2], out seed))
        {
            Console.Error.WriteLine("usage: Mission.exe MODEL MISSION SEED");
            return 2;
        }
        Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
        try
        {
            using (Model model = Model.Open(arguments[0]))
            using (World world = World.StartMission(model, arguments[1], seed)) Play(world);
            return 0;
        }
        catch (PeopleKitException refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 1;
        }
    }

    static void Play(World world)
    {
        Console.WriteLine(world.Progress().Text);
        for (int told = 0; ;)
        {
            // A game would advance by each frame's time, and draw everyone at world.Body(who).
            while (world.Progress().IsBusy) world.Advance(0.1);
            foreach (Note note in world.Notes(told))
            {
                string speaker = note.Speaker == World.Nobody ? "" : world.Individual(note.Speaker).Name + ": ";
                if (note.Text != null) Console.WriteLine(speaker + note.Text);
                told++;
            }
            if (world.Progress().Outcome != Outcome.Open || !Ask(world)) break;
        }
        foreach (Objective one in world.Objectives()) Console.WriteLine(one.Status + ": " + one.Text);
        Console.WriteLine(world.ReviewAsJson());
    }

    static bool Ask(World world)
    {
        Offer[] offers = world.Offers();
        for (int index = 0; index < offers.Length; index++) Console.WriteLine("  " + index + ". " + offers[index].Label);
        string answer = Console.ReadLine();
        int chosen;
        if (!int.TryParse(answer, out chosen)) chosen = Array.FindIndex(offers, one => one.Label == answer);
        if (chosen >= 0 && chosen < offers.Length) world.Choose(chosen);
        return answer != null;
    }
}
