import { repairStep } from '../../clinic/repairStep.ts';
import { storeRoom } from '../../scenes/storeRoom.ts';
import patient from './patient.ts';

export default repairStep(patient, storeRoom('parcel'));
