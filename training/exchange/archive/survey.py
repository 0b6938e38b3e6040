"""What an import has to know of an archive before it reaches those lines."""

from dataclasses import dataclass, field

from training.exchange.archive.container import unpack


@dataclass
class Survey:
    """Its texts are as the file has them. They are unchecked, so they are only compared."""

    has_training: bool = False  # a workout, a routine or a programme
    plan_uuids: set[str] = field(default_factory=set)
    sample_created_at: str = ""
    imported_starts: dict[str, str] = field(default_factory=dict)  # by the workout's uuid


def survey_of(data: bytes) -> Survey:
    survey = Survey()
    for _, table, record in unpack(data):
        survey.has_training |= table in ("workouts", "routines", "programmes")
        match table, record:
            case "routines" | "programmes", {"uuid": str(uuid)}:
                survey.plan_uuids.add(uuid)
            case "imports", {"is_sample": True, "created_at": str(moment)}:
                survey.sample_created_at = moment
            case "import_keys", {"workout_uuid": str(uuid), "start": str(start)}:
                survey.imported_starts[uuid] = start
    return survey
